#include "director.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace veer::conformance {
namespace {

constexpr int kWholeRoute = 1 << 20;

Offset draw_heading(Random& random) {
  const int place = one_of(random, {0, 1, 2, 3, 5, 6, 7, 8});
  return {place % 3 - 1, place / 3 - 1};
}

}  // namespace

Director::Director(Arena& arena, Random& random, const Palette& palette)
    : arena_(&arena), random_(&random), palette_(palette) {}

void Director::play_scenes() {
  struct Scene {
    void (Director::*beat)();
    int beats;
  };
  static constexpr std::array<Scene, 14> kScenes{{{&Director::anything, 60},
                                                  {&Director::anything, 60},
                                                  {&Director::anything, 60},
                                                  {&Director::anything, 60},
                                                  {&Director::only_rises, 12},
                                                  {&Director::only_rises, 12},
                                                  {&Director::only_falls, 20},
                                                  {&Director::only_queries, 110},
                                                  {&Director::walk_into_obstacles, 30},
                                                  {&Director::walk_into_obstacles, 30},
                                                  {&Director::door_swings, 30},
                                                  {&Director::edits_between_slices, 40},
                                                  {&Director::edits_between_slices, 40},
                                                  {&Director::upheaval, 6}}};
  new_start();
  new_goal();
  if (random_->chance(0.9)) ask();  // Else the map changes before the first question.
  for (int scenes = random_->between(3, 8); scenes > 0; --scenes) {
    const Scene& scene = kScenes[random_->below(static_cast<int>(kScenes.size()))];
    for (int beat = 0; beat < scene.beats && !arena_->fault(); ++beat) (this->*scene.beat)();
    if (arena_->grid().cells().size() > 1000) --scenes;
  }
  ask();
}

void Director::anything() {
  const int edits = random_->chance(0.2) ? random_->between(2, 12) : 1;
  for (int i = 0; i < edits; ++i) edit_somewhere();
  if (random_->chance(0.4)) move();
  if (random_->chance(0.06)) new_goal();
  keep_ends_open();
  if (random_->chance(0.1)) return ask_in_slices(false);
  Ask question = question_;
  if (random_->chance(0.01)) question.stop = Stop::kFired;
  if (random_->chance(0.003)) question.goal.x = one_of(*random_, {-1, arena_->grid().width()});
  if (random_->chance(0.003)) question.other_goals.push_back(any_cell());
  ask(std::move(question));
}

void Director::only_rises() {
  for (int i = random_->between(1, 2); i > 0; --i) {
    raise(random_->chance(0.6) ? on_route(kWholeRoute) : any_cell());
  }
  if (random_->chance(0.4)) move();
  if (random_->chance(0.15)) new_goal();
  keep_ends_open();
  ask();
}

void Director::only_falls() {
  for (int i = random_->between(1, 3); i > 0; --i) lower(any_cell());
  if (random_->chance(0.3)) walk(1);
  keep_ends_open();
  ask();
}

void Director::only_queries() {
  new_goal();
  if (random_->chance(0.7)) new_start();
  if (random_->chance(0.05)) return ask_in_slices(random_->chance(0.5));
  ask();
}

void Director::walk_into_obstacles() {
  if (route_.size() < 2) {
    new_goal();
    if (random_->chance(0.3)) new_start();
  }
  walk(one_of(*random_, {1, 1, 1, 2}));
  if (random_->chance(0.4)) raise(on_route(5));
  if (random_->chance(0.3)) raise(near(on_route(5)));
  ask();
}

void Director::door_swings() {
  if (undo_.empty() || random_->chance(0.45)) {
    raise(on_route(kWholeRoute));
  } else {
    arena_->play(undo_.back());
    undo_.pop_back();
  }
  if (random_->chance(0.2)) walk(1);
  keep_ends_open();
  ask();
}

void Director::edits_between_slices() {
  for (int i = random_->below(4); i > 0; --i) edit_somewhere();
  if (random_->chance(0.15)) move();
  if (random_->chance(0.1)) new_goal();
  if (random_->chance(0.01)) upheaval();
  keep_ends_open();
  ask_in_slices(random_->chance(0.7));
}

void Director::upheaval() {
  switch (random_->below(3)) {
    case 0: grow(); break;
    case 1: replace(); break;
    default:  // Enough writes to overflow the smaller journals.
      for (int i = one_of(*random_, {3, 20, 60}); i > 0; --i) edit_somewhere();
  }
  if (random_->chance(0.3)) edit_somewhere();
  keep_ends_open();
  if (random_->chance(0.3)) return ask_in_slices(random_->chance(0.5));
  ask();
}

void Director::ask() { ask(question_); }

void Director::ask(Ask question) {
  question.show_expanded = random_->chance(0.05);
  arena_->play(std::move(question));
  const Plan& plan = arena_->leader().last_plan();
  if (arena_->fault() || plan.status() == Status::kPending) return;
  route_.clear();
  plan.path().for_each_cell([&](Cell cell) { route_.push_back(cell); });
}

void Director::ask_in_slices(bool once) {
  Ask question = question_;
  question.once = once;
  if (random_->chance(0.1)) {
    question.budget.time = std::chrono::nanoseconds(0);  // The one time budget that repeats.
  } else {
    question.budget.expansions = one_of(*random_, {0, 1, 2, 5, 5, 20, 20, 100});
  }
  if (random_->chance(0.15)) question.stop = one_of(*random_, {Stop::kNeverFired, Stop::kFired});
  ask(std::move(question));
}

void Director::new_start() {
  question_.start = open_cell();
  question_.heading.reset();
  if (random_->chance(0.6)) question_.heading = draw_heading(*random_);
  route_.clear();
}

void Director::new_goal() {
  const bool drifts = random_->chance(0.2) && arena_->grid().contains(question_.goal);
  const bool several = arena_->leader().traits().several_goals && random_->chance(0.15);
  // With several goals, sometimes only the others change.
  if (!several || random_->chance(0.7)) {
    question_.goal = drifts ? near(question_.goal) : open_cell();
  }
  question_.other_goals.resize(several ? random_->between(1, 4) : 0);
  for (Cell& goal : question_.other_goals) goal = any_cell();
}

// Blocked ends are answered without a search, so they should be rare.
void Director::keep_ends_open() {
  if (random_->chance(0.1)) return;
  if (!arena_->open(question_.start)) new_start();
  const bool walled_off = arena_->leader().last_plan().status() == Status::kNoPath;
  if (!arena_->open(question_.goal) || question_.goal == question_.start ||
      (walled_off && random_->chance(0.2))) {
    new_goal();
  }
  if (walled_off && random_->chance(0.1)) new_start();
}

void Director::walk(int steps) {
  for (; steps > 0 && route_.size() >= 2; --steps) {
    if (question_.heading) question_.heading = route_[1] - route_[0];
    question_.start = route_[1];
    route_.erase(route_.begin());
  }
}

void Director::move() {
  switch (random_->below(8)) {
    case 0: new_start(); break;
    case 1: question_.heading = draw_heading(*random_); break;
    case 2:
    case 3:
      question_.start = near(question_.start);
      route_.clear();
      break;
    default: walk(one_of(*random_, {1, 1, 1, 4}));
  }
}

void Director::edit_somewhere() {
  const int aim = random_->below(10);
  const Cell cell = aim < 2   ? on_route(kWholeRoute)
                    : aim < 3 ? near(on_route(kWholeRoute))
                    : aim < 4 ? near(one_of(*random_, {question_.start, question_.goal}))
                              : any_cell();
  if (random_->chance(0.1)) {
    const Box box = draw_box(*random_, cell, 6);
    return write(box, palette_.any_cost(*random_));
  }
  // A write of the same value tests little, so try again, elsewhere.
  for (Cell target = cell; !arena_->fault(); target = any_cell()) {
    const CellCost cost = palette_.any_cost(*random_);
    if (cost != arena_->grid().at(target)) return write({target, target}, cost);
  }
}

void Director::raise(Cell cell) {
  const CellCost before = arena_->grid().at(cell);
  if (!arena_->open(cell) || cell == question_.start || cell == question_.goal) return;
  const bool grades = palette_.graded && before < kMaxGraded && random_->chance(0.6);
  undo_.push_back({{cell, cell}, before});
  write({cell, cell},
        grades ? static_cast<CellCost>(random_->between(before + 1, kMaxGraded)) : kLethal);
}

void Director::lower(Cell cell) {
  for (int tries = 0; tries < 8 && arena_->grid().at(cell) == kFree; ++tries) cell = any_cell();
  const CellCost before = arena_->grid().at(cell);
  write({cell, cell},
        before == kUnknown ? kFree : std::min(before, palette_.passable_cost(*random_)));
}

void Director::write(Box box, CellCost cost) { arena_->play(Fill{box, cost}); }

void Director::grow() {
  const auto margin = [&] { return Offset{random_->below(3), random_->below(3)}; };
  const Offset shift = margin();
  const Box bounds = arena_->grid().bounds();
  arena_->play(Grow{{bounds.min - shift, bounds.max + margin()},
                    one_of(*random_, {kUnknown, kFree, kLethal})});
  route_.clear();
  if (random_->chance(0.3)) return;  // The same coordinates now name other places.
  question_.start = question_.start + shift;
  question_.goal = question_.goal + shift;
}

void Director::replace() {
  const Grid& grid = arena_->grid();
  Palette palette = palette_;
  if (random_->chance(0.2)) palette.terrain = !palette.terrain;
  if (random_->chance(0.2)) palette.altitude = !palette.altitude;
  // The same size, the same area in another shape, or any other.
  Offset size{grid.width(), grid.height()};
  if (random_->chance(0.2)) std::swap(size.dx, size.dy);
  if (random_->chance(0.3)) size = {random_->between(2, 16), random_->between(2, 16)};
  arena_->play(Replace{draw_layout(*random_, palette, size.dx, size.dy)});
  route_.clear();
  question_.other_goals.clear();
  if (!grid.contains(question_.start)) new_start();
  if (!grid.contains(question_.goal)) question_.goal = open_cell();
}

Cell Director::any_cell() { return draw_cell(*random_, arena_->grid().bounds()); }

Cell Director::open_cell() {
  Cell cell = any_cell();
  for (int tries = 0; tries < 8 && !arena_->open(cell); ++tries) cell = any_cell();
  return cell;
}

Cell Director::near(Cell cell) {
  const Box around = Box::around(cell, 1).clipped(arena_->grid().bounds());
  return around.empty() ? any_cell() : draw_cell(*random_, around);
}

Cell Director::on_route(int reach) {
  if (route_.size() < 3) return any_cell();
  return route_[random_->between(1, std::min(reach, static_cast<int>(route_.size()) - 2))];
}

}  // namespace veer::conformance
