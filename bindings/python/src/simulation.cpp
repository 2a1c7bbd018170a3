#include <veer/sim/simulation.hpp>

#include "custom_planner.hpp"
#include "module.hpp"
#include "shared_grid.hpp"

namespace veer::python {
namespace {

class SharedSimulation {
 public:
  explicit SharedSimulation(Simulation simulation) : simulation_(std::move(simulation)) {}

  bool step() {
    const Turns::Turn turn(turns_, Use::kSole);
    return without_gil([&] { return simulation_.step(); });
  }

  std::string result() {
    const Turns::Turn turn(turns_, Use::kShared);
    return simulation_.result().json();
  }

  py::list agents() {
    const Turns::Turn turn(turns_, Use::kShared);
    const auto pair = [](Velocity velocity) {
      return std::pair(velocity.linear, velocity.angular);
    };
    py::list all;
    for (const AgentView& agent : simulation_.agents()) {
      all.append(py::make_tuple(agent.time, agent.pose, agent.state, pair(agent.velocity),
                                pair(agent.command)));
    }
    return all;
  }

  py::list movers() {
    const Turns::Turn turn(turns_, Use::kShared);
    py::list all;
    for (const MoverView& mover : simulation_.movers()) {
      all.append(py::make_tuple(mover.position, mover.velocity, mover.radius));
    }
    return all;
  }

  std::shared_ptr<SharedGrid> world() {
    const Turns::Turn turn(turns_, Use::kShared);
    return shared_copy(simulation_.world());
  }

  std::shared_ptr<SharedGrid> belief(std::ptrdiff_t agent) {
    const Turns::Turn turn(turns_, Use::kShared);
    const std::span<const AgentView> all = simulation_.agents();
    if (agent < 0 || agent >= std::ssize(all) || all[agent].belief == nullptr) {
      throw py::index_error("no agent " + std::to_string(agent) + " has taken a step");
    }
    return shared_copy(*all[agent].belief);
  }

  [[nodiscard]] std::vector<std::string> warnings() const {
    return {simulation_.warnings().begin(), simulation_.warnings().end()};
  }

 private:
  Simulation simulation_;
  Turns turns_;
};

}  // namespace

void bind_simulation(py::module_& module) {
  made_class<SharedSimulation>(module, "Simulation")
      .def("step", method(&SharedSimulation::step))
      .def("result", method(&SharedSimulation::result))
      .def("agents", method(&SharedSimulation::agents))
      .def("movers", method(&SharedSimulation::movers))
      .def("world", method(&SharedSimulation::world))
      .def("belief", method(&SharedSimulation::belief))
      .def("warnings", method(&SharedSimulation::warnings));
  module.def("make_simulation",
             [](const std::filesystem::path& scenario, const Settings& settings,
                const std::optional<std::filesystem::path>& out, const py::dict& custom) {
               const Registry registry = registry_with(custom);
               return std::make_shared<SharedSimulation>(without_gil([&] {
                 return Simulation(scenario, {settings, out.value_or("")}, registry);
               }));
             });
}

}  // namespace veer::python
