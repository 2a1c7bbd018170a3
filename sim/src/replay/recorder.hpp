#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include <veer/planners/registry.hpp>

#include "config/scenario/scenario.hpp"
#include "replay/frame.hpp"
#include "replay/layer.hpp"
#include "replay/robot_packing.hpp"
#include "run/observer.hpp"

namespace veer {

struct ReplayOptions {
  YAxis y_axis = YAxis::kDown;
  std::map<TerrainKind, double> terrain{};
  bool travels = true;  // Else each tick is a separate query, and there is no trail to draw.
  std::size_t bytes = 1'000'000;
  bool knows_world = true;  // Else the ticks' world is only the belief again.
};

ReplayOptions replay_options(const Scenario& scenario, std::size_t bytes);

// Records a run for the page's player, within a size. A large map is drawn in blocks of cells, and
// a long run keeps every second tick, then every fourth, and so on; no change to a map is lost.
// With several agents, the belief is that of the first to act.
class ReplayRecorder : public RunObserver {
 public:
  explicit ReplayRecorder(ReplayOptions options) : options_(std::move(options)) {}

  [[nodiscard]] bool wants_expanded() const override { return true; }
  void on_tick(const Tick& tick) override;
  void on_end(const Tick& last, const RunResult& result) override;

  // JSON, once the run has ended.
  [[nodiscard]] std::string text() const;

 private:
  void begin(const Tick& tick);
  void look(const Tick& tick);
  void note_agent(const Tick& tick);
  void note_robot(const Tick& tick);
  void keep_frame();
  void thin_frames();

  ReplayOptions options_;
  Box bounds_;
  int block_ = 1;
  int believer_ = 0;
  bool in_seconds_ = false;
  std::optional<ReplayLayer> world_;
  std::optional<ReplayLayer> belief_;

  std::optional<RobotPacker> packer_;  // If the agents are robots.
  double centimetre_ = 0;              // In cells.
  std::vector<RobotView> robots_;
  std::vector<std::string> low_obstacles_;
  std::string touch_;

  ReplayFrame frame_;           // The next one to keep.
  std::vector<Cell> expanded_;  // By its latest search.
  double searched_at_ = -1;
  std::vector<ReplayFrame> frames_;
  std::size_t bytes_ = 0;
  std::size_t most_frames_ = 0;
  std::size_t moment_ = 0;  // Counts the times that ticks have had.
  std::size_t stride_ = 1;
};

// Runs `scenario` for its replay alone.
std::string record_replay(const Scenario& scenario, const Registry& registry, std::size_t bytes,
                          const std::stop_token& stop = {});

}  // namespace veer
