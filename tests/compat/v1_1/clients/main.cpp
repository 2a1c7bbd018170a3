#include <cstdio>
#include <exception>

#include "clients.hpp"

// The arguments are the folder of version 1.1 files, and one to write in.
int main(int argc, char** argv) try {
  REQUIRE(argc == 3);
  std::filesystem::remove_all(argv[2]);
  std::filesystem::create_directories(argv[2]);
  client::use_provisional_answers();
  client::use_pose_planner();
  client::use_navigator(argv[1], argv[2]);
  client::use_simulation(argv[1], argv[2]);
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
