#pragma once

#include <cstdint>

#include "pose/pose_call.hpp"
#include "pose/search/lattice_search.hpp"

namespace veer {

// A PosePlanner, for one resolution. After a change, it first mends the last route, and then
// searches for a better one.
class PoseSearch {
 public:
  // `grid` must outlive it. Throws Error if an option is out of range.
  PoseSearch(const Grid& grid, const PoseOptions& options, bool walled_in = true);

  // Whether it was made for a grid of this resolution and size.
  [[nodiscard]] bool fits(const Grid& grid) const {
    return grid.frame().resolution() == resolution_ && grid.cells().size() == cells_;
  }
  Status plan(const PoseRequest& request, PosePlan& plan, const PoseExtras& extras = {});

  [[nodiscard]] const Grid& grid() const { return *grid_; }
  // For checking it by another search. These are as of the last plan().
  [[nodiscard]] const lattice::Lattice& lattice() const { return lattice_; }
  [[nodiscard]] const lattice::Ends& ends() const { return ends_; }

 private:
  enum class Stage : std::uint8_t { kNew, kMending, kMended, kSearching, kOver };

  [[nodiscard]] Axes cell_axes() const;
  [[nodiscard]] lattice::Ends::Query query_of(const PoseRequest& request,
                                              const PoseExtras& extras) const;
  Outcome answer(const lattice::Ends::Query& query, bool holds_map, Search& search);
  bool catch_up(Search& search);
  void begin(const lattice::Ends::Query& query);
  bool begin_mending();
  bool mend(Search& search);
  void begin_searching();
  void improve(Search& search);
  void adopt();
  void end(Outcome outcome, bool is_proved);
  [[nodiscard]] Cost least_cost_by_entries();
  [[nodiscard]] Cell start_cell() const {
    return lattice::cell_under(ends_.query().start.position());
  }

  const Grid* grid_;
  double resolution_;
  std::size_t cells_;
  lattice::Lattice lattice_;
  lattice::Ends ends_;
  ChangeCursor cursor_;  // On the lattice's own grid.
  lattice::GridEstimate to_goal_;
  lattice::GridEstimate to_route_;
  lattice::WatchedArea watched_;
  lattice::LatticeSearch search_;
  lattice::LatticeRoute route_;
  lattice::LatticeRoute spare_;
  std::size_t first_join_ = 0;  // While mending: of the route's hops.
  bool is_aimed_ = false;       // `to_goal_` is, at the present target.
  Stage stage_ = Stage::kNew;
  bool has_caught_up_ = true;
  bool has_route_ = false;  // It leads from the start, and is clear.
  Cost least_cost_;
  Outcome ending_;             // Once it is over with no route.
  bool is_proved_ = false;     // It is over since nothing is left to search.
  std::int64_t searched_ = 0;  // Work, since the estimate was planted or the search began.
};

}  // namespace veer
