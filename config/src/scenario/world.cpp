#include <algorithm>

#include <veer/core/error.hpp>

#include "config/maps/map_file.hpp"
#include "scenario/robot_sections.hpp"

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

Mover read_mover(const YamlValue& value, const Grid& grid) {
  const Section section(value, {"patrol", "wander", "speed", "radius"});
  const std::string_view way = section.one_of({"patrol", "wander"});
  if (way.empty()) value.fail("needs 'patrol: [[x, y], ...]' or 'wander: [x, y]'");
  Mover mover{.wanders = way == "wander"};
  const YamlValue places = section.require(way);
  for (const YamlValue& place : mover.wanders ? std::vector{places} : places.list()) {
    read_cell(place, grid);
    mover.patrol.push_back(place.point());
  }
  if (mover.patrol.empty()) places.fail("needs at least one point");
  section.read("speed", mover.speed, {0, 1000});
  section.read("radius", mover.radius, {0, 1000 * grid.frame().resolution()});
  return mover;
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
                                "movers", "bounds", "resolution", "discs"});
  DescribedWorld world = read_ground(section, needs);
  if (const auto found = section.find("discs")) {
    world.discs = read_discs(*found, needs.seed, world.map.grid, world.inputs);
  }
  if (const auto found = section.find("terrain")) read_terrain_layer(*found, needs.letters, world);
  if (const auto found = section.find("altitude")) read_altitude_layer(*found, world);
  for (const YamlValue& event : section.list("events")) read_event(event, world);
  std::ranges::stable_sort(world.events, {}, &Event::at);
  for (const YamlValue& mover : section.list("movers")) {
    world.movers.push_back(read_mover(mover, world.map.grid));
  }
  return world;
}

}  // namespace veer
