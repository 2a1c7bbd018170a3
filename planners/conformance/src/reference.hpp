#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include <veer/core/cost.hpp>
#include <veer/core/cost_model.hpp>

namespace veer::conformance {

// The right answers: the cost rules written out a second time, and Dijkstra's algorithm on a binary
// heap. It uses nothing of StepCosts, the journal or any planner, so it cannot share their faults.
class Reference {
 public:
  Reference(const Grid& grid, CostModel model);

  // Call it after every write to the grid.
  void map_changed() { up_to_date_ = false; }

  [[nodiscard]] bool open(Cell cell);
  [[nodiscard]] bool has_graded_cell();
  // Infinite if there is no route.
  [[nodiscard]] Cost cheapest(Cell start, std::optional<Offset> heading,
                              std::span<const Cell> goals);
  // Infinite if a leg is crooked or a step is not legal.
  [[nodiscard]] Cost cost_along(std::span<const Cell> corners, std::optional<Offset> heading);

 private:
  using Units = std::int64_t;

  // What the rules need to know of a cell. The map has a border of closed ones.
  struct Site {
    Units straight = 0;  // The cost of entering it; 0 if it is closed.
    Units diagonal = 0;
  };

  void read_map();
  [[nodiscard]] int site_of(Cell cell) const { return (cell.y + 1) * stride_ + cell.x + 1; }
  [[nodiscard]] Units step(int from, int compass) const;
  [[nodiscard]] Units turn(int from_compass, int to_compass) const;
  void begin_search(std::span<const Cell> goals);
  void expand_cheapest();
  void reach(int state, Units cost);

  const Grid* grid_;
  CostModel model_;
  std::array<Site, 256> plain_sites_{};
  int headings_;  // States for each cell: 8 if turns cost something, else 1.

  bool up_to_date_ = false;
  bool graded_ = false;
  int stride_ = 0;
  Units turn_cost_ = 0;
  std::vector<Site> sites_;
  std::vector<double> heights_;

  // The search runs backwards, and goes on from where it stopped while only the start changes.
  std::vector<Cell> goals_;
  std::vector<Units> to_goal_;
  std::vector<std::pair<Units, int>> heap_;
};

}  // namespace veer::conformance
