#include <algorithm>

#include "core/plane.hpp"
#include "scenario/robot/sections.hpp"

namespace veer {
namespace {

constexpr NumberRange kMoverSpeeds{0, 1000};

NumberRange mover_radii(const Grid& grid) { return {0, 1000 * grid.frame().resolution()}; }

Mover read_patrol(const Section& section, std::string_view way, const Grid& grid) {
  Mover mover{.wanders = way == "wander"};
  const YamlValue places = section.require(way);
  for (const YamlValue& place : mover.wanders ? std::vector{places} : places.list()) {
    read_cell(place, grid);
    mover.patrol.push_back(place.point());
  }
  if (mover.patrol.empty()) places.fail("needs at least one point");
  section.read("speed", mover.speed, kMoverSpeeds);
  section.read("radius", mover.radius, mover_radii(grid));
  section.read("yields", mover.yields);
  section.read("legs", mover.legs);
  return mover;
}

Extent extent_of(const Grid& grid) {
  const Axes cells(grid.frame());
  Extent extent{{HUGE_VAL, HUGE_VAL}, {-HUGE_VAL, -HUGE_VAL}};
  for (const double x : {0, grid.width()}) {
    for (const double y : {0, grid.height()}) {
      const Point corner = cells.to_world(Point{x, y});
      extent.min = {std::min(extent.min.x, corner.x), std::min(extent.min.y, corner.y)};
      extent.max = {std::max(extent.max.x, corner.x), std::max(extent.max.y, corner.y)};
    }
  }
  return extent;
}

Roamers read_roamers(const Section& section, const Grid& grid) {
  const YamlValue area = section.require("roam");
  Roamers roamers{area.is("map") ? extent_of(grid) : read_extent(area)};
  section.read("count", roamers.count, 0, 1000);
  section.read("radius", roamers.radius, {kRobotSizes.low, mover_radii(grid).high});
  if (const auto found = section.find("speed")) {
    const NumberRange speeds = read_span(*found, kMoverSpeeds);
    roamers.least_speed = speeds.low;
    roamers.most_speed = speeds.high;
  }
  section.read("yields", roamers.yields);
  section.read("legs", roamers.legs);
  return roamers;
}

RecordedMovers read_recorded_movers(const Section& section, DescribedWorld& world) {
  if (const auto yields = section.find("yields"); yields && yields->boolean()) {
    yields->fail("cannot be true of recorded people, who go where they went");
  }
  RecordedMovers recorded{load_tracks(world.inputs.emplace_back(section.require("tracks").file()))};
  recorded.from = HUGE_VAL;
  for (const RecordedTrack& track : recorded.tracks) {
    recorded.from = std::min(recorded.from, track.front().time);
  }
  // Times that begin more than a year from 0 are those of a clock, and not of the run.
  constexpr double kYear = 3.2e7;
  if (recorded.from < kYear) recorded.from = 0;
  section.read("from", recorded.from, {-1e10, 1e10});
  section.read("radius", recorded.radius, kRobotSizes);
  section.read("legs", recorded.legs);
  section.read("repeat", recorded.repeats);
  section.read("appear_beyond", recorded.appear_beyond, kNotNegative);
  return recorded;
}

void refuse_keys(const Section& section, std::initializer_list<std::string_view> keys,
                 const std::string& complaint) {
  for (const std::string_view key : keys) {
    if (const auto stray = section.find(key)) stray->fail(complaint);
  }
}

}  // namespace

NumberRange read_span(const YamlValue& value, NumberRange allowed) {
  if (!value.is_list()) return {value.number(allowed), value.number(allowed)};
  const std::vector<YamlValue> ends = value.list();
  if (ends.size() != 2) value.fail("must be a number or [least, most]");
  const double least = ends[0].number(allowed);
  return {least, ends[1].number({least, allowed.high})};
}

void read_mover(const YamlValue& value, const WorldNeeds& needs, DescribedWorld& world) {
  const Section section(value, {"patrol", "wander", "roam", "tracks", "speed", "radius", "yields",
                                "legs", "count", "from", "repeat", "appear_beyond"});
  if (!needs.for_robots) {
    refuse_keys(section, {"roam", "tracks", "yields", "legs"},
                "applies only among robots; set agent.model to 'differential', 'omni' or 'car'");
  }
  const std::string_view way = section.one_of({"patrol", "wander", "roam", "tracks"});
  if (way.empty()) {
    value.fail(std::string("needs 'patrol: [[x, y], ...]' or 'wander: [x, y]'") +
               (needs.for_robots ? ", 'roam: map' or 'tracks: FILE'" : ""));
  }
  if (way != "roam") refuse_keys(section, {"count"}, "goes only with 'roam'");
  if (way == "tracks") {
    refuse_keys(section, {"speed"}, "does not go with 'tracks', which have their own");
    world.recorded_movers.push_back(read_recorded_movers(section, world));
    return;
  }
  refuse_keys(section, {"from", "repeat", "appear_beyond"}, "goes only with 'tracks'");
  if (way == "roam") {
    world.roamers.push_back(read_roamers(section, world.map.grid));
  } else {
    world.movers.push_back(read_patrol(section, way, world.map.grid));
  }
}

}  // namespace veer
