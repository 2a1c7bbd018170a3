#pragma once

#include <cmath>
#include <optional>
#include <vector>

#include "config/scenario/scenario.hpp"
#include "picture/scene.hpp"
#include "planners/grid/descent_log.hpp"
#include "run/result.hpp"

namespace veer {

// Gathers run.png: the world as the run left it, what was seen, each agent's track and where it
// replanned. Robots are shown at one moment: a collision, else the nearest that one came to a
// mover, else the last at which one was under way. The scenario must outlive it.
class RunPicture : public RunObserver {
 public:
  explicit RunPicture(const Scenario& scenario) : scenario_(&scenario) {}
  RunPicture(const RunPicture&) = delete;
  RunPicture& operator=(const RunPicture&) = delete;

  [[nodiscard]] bool wants_descent() const override { return true; }
  void on_tick(const Tick& tick) override;
  void on_end(const Tick& last, const RunResult& result) override;

  // Complete once the run has ended.
  [[nodiscard]] const Scene& scene() const { return scene_; }

 private:
  struct Latest {
    Tick tick;
    Path route;  // The last that it had.
  };

  [[nodiscard]] bool anyone_saw(std::size_t index) const;
  void note_robot(const Tick& tick);
  void keep_moment_if_best();
  void keep_descent(const Frame& frame);
  void show_descent(const Grid& world);
  void mark_cells(double end_time);
  void show_goals();
  void label_tracks();

  const Scenario* scenario_;
  std::vector<Latest> latest_;  // For each agent.
  std::optional<Grid> shown_;
  Scene scene_;
  DescentLog descent_;  // Of the latest search.
  std::int64_t walk_count_ = 0;
  RobotMoment now_;
  double least_gap_ = HUGE_VAL;  // To a mover.
};

}  // namespace veer
