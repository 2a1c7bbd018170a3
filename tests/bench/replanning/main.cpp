// The tables whose yardstick is Veer's own `astar`. --quick takes one run instead of three.

#include <cstdio>
#include <exception>
#include <string_view>

#include "tests/bench/replanning/tables.hpp"
#include "tests/support/public_data.hpp"

int main(int argc, char** argv) try {
  bool models = true;
  bool crossover = true;
  int runs = 3;
  for (int i = 1; i < argc; ++i) {
    const std::string_view argument = argv[i];
    if (argument == "--quick") {
      runs = 1;
    } else if (argument == "models" || argument == "crossover") {
      (argument == "models" ? crossover : models) = false;
    } else {
      std::fputs("usage: replanning_bench [models | crossover] [--quick]\n", stderr);
      return 2;
    }
  }
  const std::filesystem::path data = veer::testing::public_data();
  if (models && !std::filesystem::exists(data / "workloads")) {
    std::printf("Skipped the cost models: there is no public data in %s.\n", data.c_str());
    models = false;
  }
  bool agreed = !models || veer::bench::print_cost_models(data, runs);
  if (crossover) agreed &= veer::bench::print_crossover(runs);
  return agreed ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
