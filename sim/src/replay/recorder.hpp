#pragma once

#include <cstddef>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <utility>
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
  bool travels = true;  // Else each tick is a separate query, and there is no trail to draw.
  std::size_t bytes = 1'000'000;
  bool knows_world = true;           // Else the ticks' world is only the belief again.
  std::vector<std::string> names{};  // Of the agents, if there are several.
};

ReplayOptions replay_options(const Scenario& scenario, std::size_t bytes);

// Records a run for the page's player, within a size. A large map is drawn in blocks of cells, and
// a long run keeps every second tick, then every fourth, and so on; no change to a map is lost,
// and ticks with a replan are the last to go. Among robots, the belief is that of the first.
class ReplayRecorder : public RunObserver {
 public:
  explicit ReplayRecorder(ReplayOptions options) : options_(std::move(options)) {}

  [[nodiscard]] bool wants_expanded() const override { return true; }
  [[nodiscard]] bool wants_descent() const override { return true; }
  void on_tick(const Tick& tick) override;
  void on_end(const Tick& last, const RunResult& result) override;

  // JSON, once the run has ended.
  [[nodiscard]] std::string text() const;

 private:
  void begin(const Tick& tick);
  void look(const Tick& tick);
  void note_agent(const Tick& tick);
  void note_route(const Tick& tick, ReplayAgent& agent);
  void note_search(const Tick& tick);
  void note_replan(const Tick& tick);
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
  std::optional<ReplayLayer> field_;
  std::string ground_;  // JSON.
  std::string_view outcome_;
  std::string crash_;         // Packed cells: where grid agents collided.
  std::vector<Path> routes_;  // The last that each grid agent had.

  std::vector<std::pair<double, int>> replans_;  // When, and how many.
  std::int64_t replans_left_out_ = 0;
  bool spares_replans_ = true;

  std::optional<RobotPacker> packer_;  // If the agents are robots.
  double centimetre_ = 0;              // In cells.
  std::vector<RobotView> robots_;
  std::vector<std::string> low_obstacles_;
  std::string touch_;

  ReplayFrame frame_;           // The next one to keep.
  std::vector<Cell> expanded_;  // By its latest search.
  double searched_at_ = -1;
  bool has_looked_ = false;  // For this frame, which is then kept.
  bool field_is_stale_ = false;
  std::vector<ReplayFrame> frames_;
  std::size_t bytes_ = 0;
  std::size_t frame_room_ = 0;  // In bytes.
  std::size_t most_frames_ = 0;
  std::size_t moment_ = 0;  // Counts the times that ticks have had.
  std::size_t stride_ = 1;
};

// Runs `scenario` for its replay alone.
std::string record_replay(const Scenario& scenario, const Registry& registry, std::size_t bytes,
                          const std::stop_token& stop = {});

}  // namespace veer
