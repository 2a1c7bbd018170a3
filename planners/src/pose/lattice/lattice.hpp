#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include <veer/core/step_costs.hpp>
#include <veer/planners/pose_planner.hpp>

#include "pose/lattice/ground.hpp"
#include "pose/lattice/motions.hpp"
#include "pose/lattice/swept_cells.hpp"

namespace veer::lattice {

struct State {
  Cell cell;
  std::uint8_t heading = 0;
  bool reversing = false;  // The last motion that had a direction was backwards.

  [[nodiscard]] Pose pose() const {
    return {centre_of(cell).x, centre_of(cell).y, yaw_of(heading)};
  }
  friend constexpr bool operator==(State, State) = default;
};

// A Motion, made ready to be tried from any lattice point.
struct Move {
  Motion motion;
  std::optional<Gear> direction;
  std::vector<Offset> steps;  // Where each grid step under it ends.
  double share;               // Of their cost.
  Cost fixed;
  Cost least;  // Of the whole move.
  Cost per_nearness;
  std::array<std::vector<MaskRow>, kTooNear> masks;

  [[nodiscard]] State end_from(State state) const {
    return {state.cell + motion.step, static_cast<std::uint8_t>(motion.to),
            direction ? direction == Gear::kReverse : state.reversing};
  }
};

// What a link may do that a move may not.
struct Leeway {
  // Its origin may start on inscribed cells, and it need only get no nearer to what is too near
  // to this pose.
  const Axes* leaving = nullptr;
  bool enters = false;  // Its origin may cross inscribed cells that are within `radius` of `goal`.
  Point goal{};
  double radius = 0;
};

// The states of a body on a grid, the moves between them, and what any curve costs. None costs less
// than the grid steps under it, so the grid's cost to the goal is an estimate that never passes.
class Lattice {
 public:
  // `grid` must outlive it.
  Lattice(const Grid& grid, const PoseOptions& options, bool walled_in);
  Lattice(const Lattice&) = delete;
  Lattice& operator=(const Lattice&) = delete;
  ~Lattice() = default;

  [[nodiscard]] const Steering& steering() const { return steering_; }
  [[nodiscard]] const Outline& outline() const { return outline_; }
  [[nodiscard]] int spacing() const { return spacing_; }
  // A change further than this from a state makes no difference to its moves.
  [[nodiscard]] int reach() const { return reach_; }
  [[nodiscard]] Ground& ground() { return ground_; }
  [[nodiscard]] const Ground& ground() const { return ground_; }
  [[nodiscard]] const StepCosts& steps() const { return steps_; }

  [[nodiscard]] std::span<const Move> moves_from(State state) const {
    return moves_[state.heading];
  }
  // Infinite if it is not clear.
  [[nodiscard]] Cost cost_of(State from, const Move& move) const;

  // The rest leave out changes of gear.
  [[nodiscard]] Cost cost_of(Pose from, const Curve& link, const Leeway& leeway) const;
  // On an empty floor of the cheapest ground.
  [[nodiscard]] Cost least_cost_of(const Curve& curve) const;
  [[nodiscard]] Cost least_cost_of(double distance) const {
    return Cost::of_cells(distance * least_weight_);
  }
  // Beyond its length. A spin costs more.
  [[nodiscard]] Cost cost_of_bend(double turn) const;
  // Nothing, if either has no direction.
  [[nodiscard]] Cost gear_change(std::optional<Gear> from, std::optional<Gear> to) const {
    return from && to && from != to ? gear_change_ : Cost{};
  }
  [[nodiscard]] bool is_clear(Pose pose) const;

 private:
  using Moves = std::array<std::vector<Move>, kHeadingCount>;

  [[nodiscard]] Moves make_moves() const;
  [[nodiscard]] Move make_move(const Motion& motion, const SweptCells& swept, Offset by,
                               int quarters) const;
  [[nodiscard]] int reach_of_moves() const;
  [[nodiscard]] double weighted_length(const Curve& curve) const;
  [[nodiscard]] Cost fixed_cost(const Curve& curve) const;
  [[nodiscard]] Cost cost_per_nearness(const Curve& curve) const;
  [[nodiscard]] Cost travel_cost(Pose from, const Curve& link, const Leeway& leeway) const;

  Outline outline_;
  int spacing_;
  Steering steering_;
  double reverse_weight_;
  double sideways_weight_;
  Cost gear_change_;
  Moves moves_;
  int reach_;
  Ground ground_;
  StepCosts steps_;
  double least_weight_;
};

}  // namespace veer::lattice
