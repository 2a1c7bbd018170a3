#include <algorithm>

#include <veer/core/error.hpp>

#include "config/maps/map_file.hpp"
#include "scenario/robot/sections.hpp"

namespace veer {
namespace {

DescribedWorld generated_world(const YamlValue& value, const WorldNeeds& needs) {
  const GeneratorOptions options = read_generator_options(value, needs.seed);
  const GridOptions layout = frame_for(options);
  const Frame frame(layout.resolution, layout.origin);
  std::vector<Cell> keep_open(needs.keep_open.size());
  std::ranges::transform(needs.keep_open, keep_open.begin(),
                         [&](Point point) { return frame.cell_at(point); });
  try {
    GeneratedWorld made = generate_world(options, needs.trips, keep_open);
    return {std::move(made.map), std::move(made.events), {}, std::move(made.trips)};
  } catch (const Error& error) {
    value.fail(std::string("cannot be made: ") + error.what());
  }
}

DescribedWorld read_ground(const Section& section, const WorldNeeds& needs) {
  const std::string_view source = section.one_of({"map", "rows", "generate", "bounds"});
  if (source.empty()) {
    section.value().fail("needs one of the keys 'map', 'rows', 'generate' and 'bounds'");
  }
  if (source == "bounds") return {read_floor(section)};
  if (const auto stray = section.find("resolution")) stray->fail("goes only with 'bounds'");
  const YamlValue value = section.require(source);
  if (source == "rows") return {read_rows(value, needs.letters)};
  if (source == "generate") return generated_world(value, needs);
  std::vector<std::filesystem::path> inputs;
  DescribedWorld world{load_map(value.file(), needs.letters, inputs)};
  world.inputs = std::move(inputs);
  return world;
}

void read_event(const YamlValue& value, DescribedWorld& world) {
  const Section section(value, {"at", "block", "clear", "grade", "cost"});
  const double at = section.require("at").number(kNotNegative);
  const std::string_view action = section.one_of({"block", "clear", "grade"});
  if (action.empty()) value.fail("needs one of the keys 'block', 'clear' and 'grade'");
  CellCost cost = action == "block" ? kLethal : kFree;
  if (action == "grade") {
    cost = static_cast<CellCost>(section.require("cost").integer(kFree, kMaxGraded));
  } else if (const auto stray = section.find("cost")) {
    stray->fail("goes only with 'grade'");
  }
  for (const Box box : read_boxes(section.require(action), world.map.grid)) {
    world.events.push_back({at, box, cost});
  }
}

}  // namespace

GeneratorOptions read_generator_options(const YamlValue& value, std::uint64_t seed) {
  const Section section(value,
                        {"kind", "width", "height", "seed", "size", "passage", "density",
                         "change_rate", "duration", "resolution"},
                        "kind");
  GeneratorOptions options{.seed = seed};
  if (const auto kind = section.find("kind")) {
    options.kind = static_cast<WorldKind>(kind->index_among(world_kind_names()));
  }
  section.read("width", options.width, 8, kMaxGridSide);
  section.read("height", options.height, 8, kMaxGridSide);
  section.read("change_rate", options.change_rate, {0, 1000});
  if (const auto found = section.find("seed")) options.seed = found->seed();
  if (section.find("size")) section.read("size", options.size.emplace(), 1, 1000);
  if (section.find("passage")) section.read("passage", options.passage.emplace(), 1, 1000);
  if (section.find("duration")) section.read("duration", options.duration.emplace(), 0, 10'000'000);
  if (const auto found = section.find("density")) options.density = found->number(kZeroToOne);
  if (const auto found = section.find("resolution"))
    options.resolution = found->number(kResolutions);
  return options;
}

DescribedWorld read_world(const YamlValue& value, const WorldNeeds& needs) {
  const Section section(value, {"map", "rows", "generate", "terrain", "altitude", "events",
                                "movers", "bounds", "resolution", "discs", "low_obstacles"});
  DescribedWorld world = read_ground(section, needs);
  if (const auto found = section.find("discs")) {
    world.discs = read_discs(*found, needs.seed, world.map.grid, world.inputs);
  }
  if (const auto found = section.find("terrain")) read_terrain_layer(*found, needs.letters, world);
  if (const auto found = section.find("altitude")) read_altitude_layer(*found, world);
  for (const YamlValue& event : section.list("events")) read_event(event, world);
  std::ranges::stable_sort(world.events, {}, &Event::at);
  for (const YamlValue& mover : section.list("movers")) read_mover(mover, needs, world);
  for (const YamlValue& low : section.list("low_obstacles")) {
    if (!needs.for_robots)
      low.fail("applies only among robots; set agent.model to 'differential', 'omni' or 'car'");
    world.low_obstacles.push_back(read_low_obstacle(low));
  }
  return world;
}

}  // namespace veer
