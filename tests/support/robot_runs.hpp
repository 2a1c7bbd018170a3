#pragma once

#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "loop/run_loop.hpp"
#include "scenario/sections.hpp"

namespace veer::testing {

// A scenario from its text, with settings as after --set. Link veer::sim.
inline Scenario scenario_from(const std::string& yaml,
                              const std::vector<std::string>& settings = {}) {
  return read_scenario(parse_yaml(yaml, "test.yaml", parse_overrides(settings)), "test.yaml");
}

// Runs it to its end, and shows `watch` each tick.
inline RunResult run_watched(const Scenario& scenario,
                             std::function<void(const Tick&)> watch = {}) {
  struct Watcher : RunObserver {
    void on_tick(const Tick& tick) override {
      if (watch) watch(tick);
    }
    std::function<void(const Tick&)> watch;
  } watcher;
  watcher.watch = std::move(watch);
  return run_scenario(scenario, Registry::built_in(), {&watcher});
}

// "reached", or as in "stuck: missed_goal".
inline std::string verdict_of(const RunResult& result) {
  return std::string(name_of(result.outcome)) + (result.reason.empty() ? "" : ": ") +
         std::string(result.reason);
}

}  // namespace veer::testing
