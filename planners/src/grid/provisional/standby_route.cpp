#include "grid/provisional/standby_route.hpp"

#include <cstdlib>
#include <utility>

namespace veer {
namespace {

// The last of the places on `path` that are nearest to `cell`.
PathCursor nearest_place(const Path& path, Cell cell) {
  PathCursor nearest(path);
  for (PathCursor place = nearest; !place.at_end();) {
    place.advance();
    if (steps_in(place.cell() - cell) <= steps_in(nearest.cell() - cell)) nearest = place;
  }
  return nearest;
}

void copy_rest(const PathCursor& place, Path& to) {
  to.extend_to(place.cell());
  for (const Cell corner : place.corners_ahead()) to.extend_to(corner);
}

}  // namespace

StandbyRoute::StandbyRoute(const StepCosts& steps, std::size_t capacity)
    : steps_(&steps), capacity_(capacity), bypass_(steps) {
  // A draft is refused only once it has been drawn.
  path_.reserve(capacity + BypassSearch::kCells);
  draft_.reserve(capacity + BypassSearch::kCells);
}

void StandbyRoute::keep(const Path& route) {
  impassable_from_.reset();
  if (!fits(route)) return drop();
  path_ = route;
}

void StandbyRoute::advance_to(Cell start) {
  if (path_.empty() || path_.start() == start) return;
  const PathCursor place = nearest_place(path_, start);
  if (place.cell() != start) return drop();
  draft_.clear();
  copy_rest(place, draft_);
  std::swap(path_, draft_);
}

bool StandbyRoute::consider(const Path& found, Cell start, std::optional<Offset> heading) {
  const Cost present = steps_->along(path_, heading);
  const bool joined = fits(found) && join(found, start);
  if (present.finite() && !(joined && steps_->along(draft_, heading) < present)) return false;
  impassable_from_.reset();
  std::swap(path_, draft_);
  if (!joined) drop();
  return joined;
}

// Drafts a route from `start` that meets `found` at a slant, or else where it is nearest.
bool StandbyRoute::join(const Path& found, Cell start) {
  const PathCursor nearest = nearest_place(found, start);
  PathCursor ahead = nearest;
  for (int left = 2 * steps_in(nearest.cell() - start); left > 0 && !ahead.at_end(); --left) {
    ahead.advance();
  }
  for (const PathCursor& place : {ahead, nearest}) {
    if (!link(start, place.cell())) continue;
    copy_rest(place, draft_);
    return fits(draft_);
  }
  return false;
}

// Drafts a legal way of at most two legs, if there is one.
bool StandbyRoute::link(Cell start, Cell end) {
  const Offset span = end - start;
  const Offset diagonal = unit_step(span) * std::min(std::abs(span.dx), std::abs(span.dy));
  for (const Cell bend :
       {start + diagonal, end - diagonal, Cell{start.x, end.y}, Cell{end.x, start.y}}) {
    draft_.clear();
    for (const Cell cell : {start, bend, end}) draft_.extend_to(cell);
    if (steps_->along(draft_).finite()) return true;
  }
  return false;
}

void StandbyRoute::mend(Search& search) {
  while (!path_.empty()) {
    draft_.clear();
    PathCursor place = copy_open_steps(PathCursor(path_), draft_);
    const Cell from = place.cell();
    if (place.at_end() || from == impassable_from_) return;
    while (!place.at_end() && !may_step(place)) place.advance();
    const Progress progress = bypass_.run(from, place.cell(), search);
    if (progress == Progress::kPaused) return;
    if (progress == Progress::kFound) {
      bypass_.extend(draft_);
      copy_rest(place, draft_);
    }
    if (progress != Progress::kFound || !fits(draft_)) {
      impassable_from_ = from;
      return;
    }
    std::swap(path_, draft_);
    // The next round checks the whole route again.
    search.count_work(std::ssize(path_.corners()));
  }
}

void StandbyRoute::write_open_stretch(Path& stretch) const {
  if (!path_.empty()) copy_open_steps(PathCursor(path_), stretch);
}

PathCursor StandbyRoute::copy_open_steps(PathCursor place, Path& to) const {
  for (to.extend_to(place.cell()); !place.at_end() && may_step(place); to.extend_to(place.cell())) {
    place.advance();
  }
  return place;
}

}  // namespace veer
