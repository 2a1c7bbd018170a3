#include <cstdio>
#include <string_view>

#include <fmt/format.h>

#include <veer/core/error.hpp>

#include "tests/bench/robot/benchmarks.hpp"
#include "tests/support/log_replay.hpp"
#include "tests/support/public_data.hpp"

bool veer::bench::check_log_replay() {
  const auto log = load_carmen_log(testing::public_data() / "laser/intel.gfs.log");
  const testing::ReplayCounts counts = testing::replay_log(log, 0.05, {"dstar_lite", "auto"});
  fmt::print("Intel log: {} scans, {} with a route, {} answers differ from a fresh Dijkstra\n\n",
             log.size(), counts.routes, counts.mismatches);
  return counts.mismatches == 0;
}

int main(int argc, char** argv) try {
  const std::string_view part = argc > 1 ? argv[1] : "all";
  if (argc > 2 || (part != "all" && part != "inflation" && part != "latency" && part != "replay")) {
    throw veer::Error("usage: ./dev bench-robot [inflation | latency | replay]");
  }
  if (!std::filesystem::exists(veer::testing::public_data())) {
    fmt::print("skipped: the public data is absent; set VEER_DATA to its folder\n");
    return 0;
  }
  const auto passes = [&](std::string_view name, bool (*run)()) {
    return (part != "all" && part != name) || run();
  };
  const bool right = passes("inflation", veer::bench::measure_inflation) &&
                     passes("latency", veer::bench::measure_latency) &&
                     passes("replay", veer::bench::check_log_replay);
  return right ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
