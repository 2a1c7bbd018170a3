#include "tests/unit/groups/traced_run.hpp"

#include <algorithm>
#include <cstdio>
#include <stdexcept>

#include "run/trace.hpp"
#include "scenario/sections.hpp"

namespace veer::testing {
namespace {

class TraceReader : public RunObserver {
 public:
  explicit TraceReader(TracedRun& run) : run_(&run) {}

  void on_tick(const Tick& tick) override {
    const std::string line = trace_line(tick, true);
    run_->trace += line;
    std::size_t time = 0;
    std::size_t agent = 0;
    Cell cell;
    const int fields = std::sscanf(line.c_str(), R"({"t":%zu,"agent":%zu,"pose":[%d,%d])", &time,
                                   &agent, &cell.x, &cell.y);
    run_->tracks.resize(std::max(run_->tracks.size(), agent + 1));
    if (fields != 4 || run_->tracks[agent].size() != time)
      throw std::runtime_error("odd line: " + line);
    run_->tracks[agent].push_back(cell);
  }

 private:
  TracedRun* run_;
};

}  // namespace

int TracedRun::waits_of(int agent) const {
  const std::vector<Cell>& track = tracks.at(agent);
  int stays = 0;
  int waits = 0;
  for (std::size_t t = 1; t < track.size(); ++t) {
    track[t] == track[t - 1] ? ++stays : waits = stays;
  }
  return waits;
}

std::string TracedRun::first_conflict() const {
  for (int t = 1; t <= result.time; ++t) {
    // On a grid of half cells, where each agent is halfway through the tick and at its end.
    std::vector<int> halfway;
    std::vector<int> after;
    for (const std::vector<Cell>& track : tracks) {
      if (t >= std::ssize(track)) continue;
      const Cell from = track[t - 1];
      const Cell to = track[t];
      if (steps_in(to - from) > 1) return "a jump at " + std::to_string(t);
      halfway.push_back((from.y + to.y) * 10'000 + from.x + to.x);
      after.push_back(2 * to.y * 10'000 + 2 * to.x);
    }
    for (std::vector<int>* const places : {&halfway, &after}) {
      std::ranges::sort(*places);
      if (std::ranges::adjacent_find(*places) != places->end())
        return "a meeting at " + std::to_string(t);
    }
  }
  return "";
}

Scenario scenario_of(const std::string& yaml) {
  return read_scenario(parse_yaml(yaml, "test.yaml"), "test.yaml");
}

TracedRun trace_run(const Scenario& scenario) {
  static const Registry registry = Registry::built_in();
  TracedRun run;
  TraceReader reader(run);
  run.result = run_scenario(scenario, registry, {&reader});
  return run;
}

}  // namespace veer::testing
