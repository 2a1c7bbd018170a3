#pragma once

#include <vector>

#include "arena.hpp"
#include "settings.hpp"

namespace veer::conformance {

// Makes up the steps of a trial as it goes, so that edits and moves can aim at the route that the
// arena's leader has just given. A trial is a few scenes, each of one kind of change, because
// planners keep routes and caches for as long as changes are of a kind that lets them.
class Director {
 public:
  Director(Arena& arena, Random& random, const Palette& palette);

  void play_scenes();

 private:
  // Each is one beat of a scene: some changes, then a question.
  void anything();
  void only_rises();
  void only_falls();
  void only_queries();
  void walk_into_obstacles();
  void door_swings();
  void edits_between_slices();
  void upheaval();

  void ask();
  void ask(Ask question);
  void ask_in_slices(bool once);

  void new_start();
  void new_goal();
  void keep_ends_open();
  void walk(int steps);
  void move();

  void edit_somewhere();
  void raise(Cell cell);
  void lower(Cell cell);
  void write(Box box, CellCost cost);
  void grow();
  void replace();

  [[nodiscard]] Cell any_cell();
  [[nodiscard]] Cell open_cell();
  [[nodiscard]] Cell near(Cell cell);
  // Within `reach` steps of the start along the last route, if there is one.
  [[nodiscard]] Cell on_route(int reach);

  Arena* arena_;
  Random* random_;
  Palette palette_;
  Ask question_;
  std::vector<Cell> route_;  // The rest of the leader's last route, from the start on.
  std::vector<Fill> undo_;   // Writes that would put back single cells as they were.
};

}  // namespace veer::conformance
