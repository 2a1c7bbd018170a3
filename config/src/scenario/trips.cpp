#include "scenario/trips.hpp"

#include <algorithm>
#include <utility>

#include <veer/core/error.hpp>
#include <veer/fields/inflation.hpp>

#include "config/io/input.hpp"
#include "core/random.hpp"
#include "generate/flood.hpp"
#include "queries/formats.hpp"

namespace veer {
namespace {

constexpr std::uint64_t kDrawnTripStream = 0x74'7269'7073;

// Free where an agent can stand throughout the run, and else lethal.
Grid standing_room(const Scenario& scenario) {
  Grid closed = scenario.map.grid;
  for (const Event& event : scenario.events) {
    if (event.cost == kLethal) closed.fill(event.box, kLethal);
  }
  if (scenario.inflation) closed = Grid(Inflation(closed, *scenario.inflation).grid());
  const StepCosts steps(closed, scenario.planner.options.costs);
  Grid room(closed.width(), closed.height());
  for_each_cell(room.bounds(), [&](Cell cell) {
    if (!steps.open(cell) || closed.at(cell) == kUnknown) room.set(cell, kLethal);
  });
  return room;
}

std::vector<Cell> largest_stretch(const Grid& room) {
  Flood flood(room);
  std::vector<Cell> largest;
  std::vector<Cell> cells;
  for_each_cell(room.bounds(), [&](Cell start) {
    if (room.at(start) != kFree || flood.walk_that_reached(start) != 0) return;
    cells.clear();
    flood.walk(start, [&](Cell cell) {
      cells.push_back(cell);
      return true;
    });
    if (cells.size() > largest.size()) std::swap(cells, largest);
  });
  return largest;
}

// At the first query.
Lines queries_of(std::string_view text, const std::filesystem::path& file) {
  Lines lines(text, file);
  if (read_query_version(lines) != 1) lines.fail("agents need a Moving AI file, of version 1");
  lines.expect_line("the first query");
  return lines;
}

}  // namespace

std::vector<Trip> draw_trips(const YamlValue& agents, const WorldNeeds& needs,
                             const Scenario& scenario) {
  std::vector<Cell> ground = largest_stretch(standing_room(scenario));
  for (const Point place : needs.keep_open)
    std::erase(ground, scenario.map.grid.frame().cell_at(place));
  if (std::ssize(ground) < 2 * std::int64_t{needs.trips}) {
    agents.fail("is too many: each needs a start and a goal, and the largest open part of the " +
                ("map has " + std::to_string(ground.size()) + " cells"));
  }
  Random random(needs.seed, kDrawnTripStream);
  const auto take = [&] {
    std::swap(ground[random.below(static_cast<int>(ground.size()))], ground.back());
    const Cell cell = ground.back();
    ground.pop_back();
    return cell;
  };
  std::vector<Trip> trips(needs.trips);
  for (Trip& trip : trips) {
    trip.start = take();
    trip.goal = take();
  }
  return trips;
}

ListedTrips::ListedTrips(const YamlValue& agents, std::size_t most) {
  const Section section(agents, {"file", "count"});
  const YamlValue name = section.require("file");
  file_ = name.file();
  text_ = read_text(file_, kMaxListBytes);
  std::size_t rows = 1;
  for (Lines lines = queries_of(text_, file_); lines.next();) ++rows;
  const std::optional<YamlValue> count = section.find("count");
  if (!count && rows > most) {
    name.fail("has " + std::to_string(rows) + " rows, and the limit is " + std::to_string(most) +
              " agents; give a 'count'");
  }
  count_ = count ? count->integer(1, static_cast<std::int64_t>(most)) : rows;
  if (count && count_ > rows) {
    count->fail("is " + std::to_string(count_) + ", but " + file_.string() + " has only " +
                std::to_string(rows) + " rows");
  }
}

std::vector<Trip> ListedTrips::read(Scenario& scenario) const {
  scenario.inputs.push_back(file_);
  Lines lines = queries_of(text_, file_);
  std::vector<Trip> trips;
  std::vector<int> line_numbers;
  do {
    const Query query = read_moving_ai_query(lines, scenario.map, "the world's map");
    const auto other = std::ranges::find(trips, query.start, &Trip::start);
    if (other != trips.end()) {
      lines.fail("this start is also that of line " +
                 std::to_string(line_numbers[other - trips.begin()]) +
                 ", and two agents cannot share one; take at most " + std::to_string(trips.size()));
    }
    trips.push_back({query.start, query.goal});
    line_numbers.push_back(query.line);
  } while (trips.size() < count_ && lines.next());
  return trips;
}

}  // namespace veer
