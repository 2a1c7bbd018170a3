#pragma once

#include <cstddef>
#include <optional>

#include "grid/base/path_cursor.hpp"
#include "grid/provisional/bypass_search.hpp"

namespace veer {

// The route that an agent follows while a search is behind the map. It may be blocked.
class StandbyRoute {
 public:
  // `steps` must outlive this. With a `capacity`, no route of more corners is kept.
  StandbyRoute(const StepCosts& steps, std::size_t capacity);

  void drop() { path_.clear(); }
  void keep(const Path& route);
  // Cuts off what lies behind `start`. A route that does not pass it is dropped.
  void advance_to(Cell start);
  // Takes a route that was found from an earlier start on an earlier map, unless the present one
  // is legal and no dearer. Returns whether it did. If neither will do, it is left with none, so
  // that the agent stands still and the next search fits.
  bool consider(const Path& found, Cell start, std::optional<Offset> heading);
  // Goes round the small obstacles that block it, as far as `search` allows.
  void mend(Search& search);

  [[nodiscard]] const Path& path() const { return path_; }
  // Writes the steps up to the first that is not legal into an empty `stretch`.
  void write_open_stretch(Path& stretch) const;

 private:
  [[nodiscard]] bool fits(const Path& path) const {
    return capacity_ == 0 || path.corners().size() <= capacity_;
  }
  [[nodiscard]] bool may_step(const PathCursor& place) const {
    return steps_->step(place.cell(), place.next()).finite();
  }
  PathCursor copy_open_steps(PathCursor place, Path& to) const;
  bool join(const Path& found, Cell start);
  bool link(Cell start, Cell end);

  const StepCosts* steps_;
  std::size_t capacity_;
  Path path_;
  Path draft_;
  BypassSearch bypass_;
  std::optional<Cell> impassable_from_;  // Where a bypass was sought in vain.
};

}  // namespace veer
