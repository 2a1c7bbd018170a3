#include <cstdio>
#include <exception>
#include <string>

#include "clients.hpp"

int main(int argc, char** argv) try {
  REQUIRE(argc == 3);
  const std::string name = argv[1];
  if (name == "planning") {
    client::use_core();
    client::use_planners();
    client::use_competition_entry();
  } else if (name == "robot") {
    client::use_fields();
    client::use_navigator();
  } else if (name == "maps") {
    client::use_maps(argv[2]);
  } else {
    REQUIRE(name == "own_planner");
    client::use_own_planner(argv[2]);
  }
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
