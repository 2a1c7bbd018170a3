#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include <veer/planners/drive.hpp>
#include <veer/planners/registry.hpp>
#include <veer/sim/interrupted.hpp>
#include <veer/sim/result.hpp>

namespace veer {

class Navigator;

struct SimulationOptions {
  std::vector<std::string> settings{};  ///< Each is "KEY=VALUE", as after `--set`.
  /// If not empty, the folder that gets trace.jsonl, run.png and run.html when the run ends. Until
  /// then, earlier files there stay whole.
  std::filesystem::path out{};
  std::stop_token stop{};        ///< Once it fires, step() throws Interrupted.
  std::string program = "veer";  ///< For the command that run.html gives to repeat the run.
  /// If not empty, the file that gets the robot's flight recording, as after `--record`.
  std::filesystem::path recording{};
  /// If not empty, the .gif file that gets an animation of the run when it ends.
  std::filesystem::path animation{};
};

/// One agent, as it was when it last decided on a move.
struct AgentView {
  double time = 0;  ///< Ticks, or seconds for a robot.
  Pose pose{};      ///< The truth. A grid agent's yaw is 0.
  Status status = Status::kFound;
  std::string_view state{};  ///< As in its trace, such as "driving". The text is static.
  const Grid* belief = nullptr;
  // These are a robot's.
  Velocity velocity{};  ///< The truth.
  Velocity command{};
  const Navigator* navigator = nullptr;
};

/// A mover among robots, in metres and m/s. Among grid agents, movers are cells of the world.
struct MoverView {
  Point position{};
  Point velocity{};
  double radius = 0;
};

/// One run of a scenario, a tick at a time. It prints nothing, and handles no signal.
///
/// One thread at a time may use it. Simulations share nothing, so any number may run at once.
class Simulation {
 public:
  /// Copies `registry`. Throws Error with the file, the place and the cause.
  explicit Simulation(const std::filesystem::path& scenario, const SimulationOptions& options = {},
                      const Registry& registry = Registry::built_in());
  Simulation(Simulation&&) noexcept;
  Simulation& operator=(Simulation&&) noexcept;
  ~Simulation();

  /// Moves the world on, and lets the agents sense, decide and act. Returns false if the run has
  /// ended. Throws Error if the planner refuses a request or a file cannot be written; that ends
  /// it.
  bool step();
  /// Steps to the end.
  const RunResult& run();
  /// The figures so far. The outcome is kTimeout until the run has ended.
  [[nodiscard]] const RunResult& result() const;

  // The spans are empty before the first step, and valid until the next. What their pointers lead
  // to lasts as long as the Simulation.
  [[nodiscard]] std::span<const AgentView> agents() const;
  [[nodiscard]] std::span<const MoverView> movers() const;  ///< In no fixed order.
  /// The true map.
  [[nodiscard]] const Grid& world() const;

  /// For a group or a ferry, which ignore the planner, words that say so.
  [[nodiscard]] const std::string& planner_name() const;
  /// What is odd about the scenario, for the user to see.
  [[nodiscard]] std::span<const std::string> warnings() const;

 private:
  class Session;
  std::unique_ptr<Session> session_;
};

}  // namespace veer
