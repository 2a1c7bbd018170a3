#include <algorithm>
#include <string>

#include <veer/config/map.hpp>
#include <veer/core/error.hpp>

#include "clients.hpp"

namespace client {

void use_maps(const std::string& files) {
  const veer::Map hall = veer::load_map(files + "/hall.map");
  REQUIRE(hall.y_axis == veer::YAxis::kDown && hall.grid.at({4, 0}) == veer::kLethal);
  const veer::Map floor = veer::load_map(files + "/floor.yaml");
  REQUIRE(floor.y_axis == veer::YAxis::kUp && floor.warnings.empty());
  REQUIRE(floor.grid.frame().resolution() == 0.5 && floor.grid.at({4, 0}) == veer::kFree);

  for (const char* name : {"saved.yaml", "saved.pgm", "saved.png"}) {
    veer::save_map({.grid = floor.grid, .y_axis = veer::YAxis::kUp, .warnings = {}}, name);
    REQUIRE(std::ranges::equal(veer::load_map("saved.yaml").grid.cells(), floor.grid.cells()));
  }
  veer::save_map(hall, "saved.map");
  REQUIRE(std::ranges::equal(veer::load_map("saved.map").grid.cells(), hall.grid.cells()));

  std::string message;
  try {
    static_cast<void>(veer::load_map("absent.map"));
  } catch (const veer::Error& error) {
    message = error.what();
  }
  REQUIRE(message.find("absent.map") != std::string::npos);
}

}  // namespace client
