#pragma once

#include <vector>

#include <veer/core/step_costs.hpp>

namespace veer {

// Where the traveller and the ferry are. The traveller is aboard when they share a cell.
struct FerryState {
  Cell traveller;
  Cell ferry;

  [[nodiscard]] bool aboard() const { return traveller == ferry; }
  friend bool operator==(FerryState, FerryState) = default;
};

struct FerryRules {
  // The ferry keeps to these kinds of terrain, and the traveller on foot to the others.
  std::vector<TerrainKind> water;
  double boarding = 0;  // The extra cost of each boarding and each landing, in map units.
};

// What each part of a crossing costs. Each is infinite where it is not legal.
class FerryMoves {
 public:
  // The terrain weights of `costs` are the ferry's on water and the traveller's elsewhere. Throws
  // Error if `costs` is out of range or has a turn penalty. `grid` must outlive this.
  FerryMoves(const Grid& grid, const CostModel& costs, const FerryRules& rules);

  // Every step that either of them could take.
  [[nodiscard]] const StepCosts& anywhere() const { return anywhere_; }
  [[nodiscard]] Cost walk(Cell from, Cell to) const { return land_.step(from, to); }
  [[nodiscard]] Cost sail(Cell from, Cell to) const { return water_.step(from, to); }
  // Boarding or landing: a straight step between land and water, while the ferry lies still.
  [[nodiscard]] Cost transfer(Cell from, Cell to) const;
  // A tick lasts as long as the slower of its two moves.
  [[nodiscard]] Cost tick(FerryState from, FerryState to) const;

 private:
  StepCosts anywhere_;
  StepCosts land_;
  StepCosts water_;
  double boarding_;
};

}  // namespace veer
