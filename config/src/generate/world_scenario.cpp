#include "config/generate/world_scenario.hpp"

#include <cmath>

#include <veer/core/error.hpp>

#include "config/io/words.hpp"
#include "yaml/yaml.hpp"

namespace veer {

std::string scenario_text(const GeneratedWorld& world, const std::filesystem::path& map) {
  constexpr std::size_t kMostEventsInYaml = 15'000;
  if (world.events.size() > kMostEventsInYaml) {
    throw Error("a scenario file cannot list " + std::to_string(world.events.size()) +
                " events; put world.generate in a scenario instead");
  }
  const auto x_and_y = [&](Cell cell) {
    const Point centre = world.map.grid.frame().centre_of(cell);
    return number_text(std::round(centre.x * 1e7) / 1e7) + ", " +
           number_text(std::round(centre.y * 1e7) / 1e7);
  };
  const Trip& trip = world.trips.front();
  std::string text = "version: 1\nagent:\n  start: [" + x_and_y(trip.start) + "]\n  goal: [" +
                     x_and_y(trip.goal) + "]\nworld:\n  map: " + yaml_scalar(map.string()) + "\n";
  if (!world.events.empty()) text += "  events:\n";
  for (const Event& event : world.events) {
    text += "    - {at: " + number_text(event.at) + (event.cost == kFree ? ", clear" : ", block") +
            ": [" + x_and_y(event.box.min) + ", " + x_and_y(event.box.max) + "]}\n";
  }
  return text;
}

}  // namespace veer
