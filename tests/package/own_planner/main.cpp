// A planner from outside the project: it passes the conformance suite, then gets every command.

#include <iostream>

#include <veer/conformance/check.hpp>
#include <veer/sim/cli.hpp>

namespace {

// Goes diagonally and then straight, or gives up if anything is in the way.
class Beeline final : public veer::Planner {
 public:
  Beeline(const veer::Grid& grid, const veer::PlannerOptions& options)
      : Planner(grid, options, {.all_moves = false}) {}

 private:
  veer::Outcome answer(veer::Search& search) override {
    search.path().extend_to(search.request().start);
    search.path().extend_to(search.request().goal);
    const veer::Cost cost = steps().along(search.path());
    return cost.finite() ? veer::Outcome::found(cost)
                         : veer::Outcome::gave_up(veer::Reason::kExhausted);
  }
};

}  // namespace

int main(int argc, char** argv) {
  veer::Registry registry = veer::Registry::built_in();
  registry.add<Beeline>("beeline", "Heads for the goal");
  const veer::conformance::Report report = veer::conformance::check(registry, "beeline");
  if (!report.passed()) {
    std::cerr << report.fault();
    return 1;
  }
  return veer::run_cli(argc, argv, registry);
}
