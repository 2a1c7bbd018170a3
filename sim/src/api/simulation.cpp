#include <optional>
#include <utility>

#include <veer/sim/simulation.hpp>

#include "api/animation_file.hpp"
#include "api/recording_files.hpp"
#include "api/run_files.hpp"
#include "loop/run_loop.hpp"
#include "replay/agent_names.hpp"

namespace veer {

class Simulation::Session final : public RunObserver {
 public:
  Session(const std::filesystem::path& file, const SimulationOptions& options, Registry registry)
      : registry_(std::move(registry)),
        overrides_(parse_overrides(options.settings)),
        scenario_(load_scenario(file, overrides_)),
        planner_(planned_by(scenario_)),
        recordings_(options.recording.empty()
                        ? nullptr
                        : std::make_unique<RecordingFiles>(options.recording, scenario_)),
        files_(options.out.empty()
                   ? nullptr
                   : std::make_unique<RunFiles>(scenario_, registry_, overrides_, options)),
        animation_(options.animation.empty()
                       ? nullptr
                       : std::make_unique<AnimationFile>(options.animation, scenario_)),
        loop_(scenario_, registry_, observers(), options.stop) {}

  bool step() {
    // If the tick throws, the run stays ended.
    if (std::exchange(ended_, true)) return false;
    if (!loop_.tick()) {
      ended_ = false;
    } else {
      if (files_) files_->commit(loop_.run().result());
      if (recordings_) recordings_->commit();
      if (animation_) animation_->commit(loop_.run().stop());
    }
    return !ended_;
  }

  void on_tick(const Tick& tick) override {
    agents.resize(std::max<std::size_t>(agents.size(), tick.agent + 1));
    AgentView& agent = agents[tick.agent];
    agent = {.time = tick.time,
             .pose = {tick.position.x, tick.position.y, tick.yaw.value_or(0)},
             .status = tick.status,
             .state = tick.state,
             .belief = tick.belief};
    if (tick.robot == nullptr) return;
    agent.velocity = tick.robot->velocity;
    agent.command = tick.robot->command.velocity();
    agent.navigator = tick.robot->navigator;
    movers.clear();
    for (const Walker& walker : tick.robot->movers) {
      movers.push_back({walker.position, walker.velocity, walker.radius});
    }
  }

  [[nodiscard]] const RunLoop& loop() const { return loop_; }
  [[nodiscard]] const std::string& planner() const { return planner_; }

  std::vector<AgentView> agents;
  std::vector<MoverView> movers;

 private:
  std::vector<RunObserver*> observers() {
    std::vector<RunObserver*> list = files_ ? files_->observers() : std::vector<RunObserver*>();
    if (recordings_) list.push_back(recordings_.get());
    if (animation_) list.push_back(animation_->observer());
    list.push_back(this);
    return list;
  }

  Registry registry_;
  std::vector<Override> overrides_;
  Scenario scenario_;
  std::string planner_;
  std::unique_ptr<RecordingFiles> recordings_;
  std::unique_ptr<RunFiles> files_;
  std::unique_ptr<AnimationFile> animation_;
  RunLoop loop_;
  bool ended_ = false;
};

Simulation::Simulation(const std::filesystem::path& scenario, const SimulationOptions& options,
                       const Registry& registry)
    : session_(std::make_unique<Session>(scenario, options, registry)) {}
Simulation::Simulation(Simulation&&) noexcept = default;
Simulation& Simulation::operator=(Simulation&&) noexcept = default;
Simulation::~Simulation() = default;

bool Simulation::step() { return session_->step(); }

const RunResult& Simulation::run() {
  while (step()) {
  }
  return result();
}

const RunResult& Simulation::result() const { return session_->loop().run().result(); }
std::span<const AgentView> Simulation::agents() const { return session_->agents; }
std::span<const MoverView> Simulation::movers() const { return session_->movers; }
const Grid& Simulation::world() const { return session_->loop().world().grid(); }
std::span<const std::string> Simulation::warnings() const {
  return session_->loop().run().warnings();
}

const std::string& Simulation::planner_name() const { return session_->planner(); }

}  // namespace veer
