#include <memory>
#include <string>
#include <vector>

#include <veer/conformance/check.hpp>
#include <veer/planners/search.hpp>
#include <veer/sim/cli.hpp>

#include "clients.hpp"

namespace client {
namespace {

// Goes diagonally and then straight, or gives up if anything is in the way.
class Direct final : public veer::Planner {
 public:
  Direct(const veer::Grid& grid, const veer::PlannerOptions& options)
      : Planner(grid, options,
                {.exact = false,
                 .complete = false,
                 .incremental = false,
                 .graded = true,
                 .all_moves = false,
                 .terrain = true,
                 .altitude = true,
                 .turns = false,
                 .several_goals = false,
                 .limits = false}) {}

 private:
  veer::Outcome answer(veer::Search& search) override {
    if (!search.may_work()) return veer::Outcome::paused();
    const veer::Request& request = search.request();
    search.count_expansion(request.start);
    if (request.expanded == nullptr) search.count_expansion();
    search.count_work(1);
    REQUIRE(search.work() >= 2 && search.waypoints().empty() && search.broken_limits().empty());
    search.path().extend_to(request.start);
    search.path().extend_to(request.goal);
    const veer::Cost cost = steps().along(search.path());
    return cost.finite() ? veer::Outcome::found(cost)
                         : veer::Outcome::gave_up(veer::Reason::kExhausted);
  }
};

static_assert(veer::Outcome::walled_off().status == veer::Status::kNoPath);
static_assert(!veer::Outcome::walled_off().cost.finite());
static_assert(veer::Outcome::found(veer::Cost()).reason == veer::Reason::kNone);

int plan_directly(const veer::Registry& registry, const std::string& map, const char* goal) {
  std::vector<std::string> words{"mine", "plan", map,         "--from", "0,0",
                                 "--to", goal,   "--planner", "direct"};
  std::vector<char*> argv;
  argv.reserve(words.size());
  for (std::string& word : words) argv.push_back(word.data());
  return veer::run_cli(static_cast<int>(argv.size()), argv.data(), registry);
}

}  // namespace

void use_own_planner(const std::string& files) {
  veer::Registry registry = veer::Registry::built_in();
  registry.add<Direct>("direct", "Heads for the goal");
  registry.add("again", "The same",
               [](const veer::Grid& grid, const veer::PlannerOptions& options) {
                 return std::make_unique<Direct>(grid, options);
               });
  const veer::Registry::Entry& entry = registry.entries().back();
  REQUIRE(entry.name == "again" && entry.summary == "The same" && !entry.traits.all_moves);

  const veer::conformance::CheckOptions options{.planner = {}, .seed = 2, .edits = 2000};
  const veer::conformance::Report report = veer::conformance::check(registry, "direct", options);
  require(report.passed(), __FILE__, __LINE__, report.fault().c_str());
  REQUIRE(report.edits() >= 2000 && report.answers() > 0 && report.success_rate() > 0);

  REQUIRE(plan_directly(registry, files + "/hall.map", "3,2") == 0);
  REQUIRE(plan_directly(registry, files + "/hall.map", "8,0") == 1);
}

}  // namespace client
