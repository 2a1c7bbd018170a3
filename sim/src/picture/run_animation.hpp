#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <stop_token>
#include <string>
#include <vector>

#include "picture/run_picture.hpp"

namespace veer {

// Gathers a run as a film, in the style of run.png. A long run keeps every second tick, then every
// fourth, and so on. The scenario must outlive it.
class RunAnimation : public RunObserver {
 public:
  explicit RunAnimation(const Scenario& scenario) : scenario_(&scenario), whole_(scenario) {}

  void on_tick(const Tick& tick) override;
  void on_end(const Tick& last, const RunResult& result) override;

  // Once the run has ended. Throws Interrupted if `stop` fires.
  [[nodiscard]] std::string gif(const std::stop_token& stop) const;

 private:
  struct CellChange {
    std::uint32_t index;
    CellCost cost;
    bool unseen;
  };
  struct AgentStill {
    std::size_t track_points = 0;
    std::vector<Point> route{};
  };
  struct Still {
    double time = 0;
    std::vector<CellChange> changes{};  // Since the still before.
    std::vector<AgentStill> agents{};
    RobotMoment robots{};
  };

  void look(const Tick& tick);
  void keep_still();
  void for_each_scene(const std::function<void(const Scene&, std::size_t still)>& visit) const;

  const Scenario* scenario_;
  RunPicture whole_;
  std::vector<Still> stills_;
  Still now_;
  // As of the last look.
  std::vector<CellCost> costs_;
  std::vector<bool> unseen_;
  std::size_t moment_ = 0;  // Counts the times that ticks have had.
  std::size_t stride_ = 1;
};

}  // namespace veer
