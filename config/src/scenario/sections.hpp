#pragma once

// The readers of a scenario's sections. To add a key, put it in its Section's list, read it there
// or in a file of its own, and describe it in schemas/ and docs/scenarios.md.

#include <filesystem>
#include <map>
#include <optional>
#include <vector>

#include "config/generate/generator.hpp"
#include "config/scenario/scenario.hpp"
#include "yaml/yaml.hpp"

namespace veer {

// scenario.cpp

// Checks the version and the keys at the top.
Section scenario_section(const YamlValue& value);
Scenario read_scenario(const YamlValue& value, const std::filesystem::path& file);

// places.cpp: from map coordinates to cells.

// Fails if the point is outside the map.
Cell read_cell(const YamlValue& value, const Grid& grid);
Cell cell_inside(Point point, const YamlValue& value, const Grid& grid);
// The cells under [x0, y0, x1, y1], clipped to the map: one box, or on a map with a yaw one for
// each row.
std::vector<Box> read_boxes(const YamlValue& value, const Grid& grid);
// The unit step nearest to the direction [dx, dy].
Offset read_heading(const YamlValue& value, const Grid& grid);

// planning.cpp

// Adds `{letter: weight}` to what `weights` holds.
void read_terrain_weights(const YamlValue& value, std::map<TerrainKind, double>& weights);
// Reads `seed`, `costs`, `inflation` and `planner`.
QuerySettings read_planning(const Section& document);

// world.cpp

// What must be known before a world is made.
struct WorldNeeds {
  std::uint64_t seed = 0;
  CostModel letters;  // Its terrain names every letter that any vehicle gives a weight.
  int trips = 0;      // How many starts and goals a generated world picks.
  std::vector<Point> keep_open;
  bool for_robots = false;
};

struct DescribedWorld {
  Map map;
  std::vector<Event> events{};
  std::vector<Mover> movers{};
  std::vector<Trip> trips{};  // Empty unless it was generated.
  std::vector<std::filesystem::path> inputs{};
  Discs discs{};
  std::vector<LowObstacle> low_obstacles{};
  std::vector<Roamers> roamers{};
  std::vector<RecordedMovers> recorded_movers{};
};

DescribedWorld read_world(const YamlValue& value, const WorldNeeds& needs);
// `seed` applies unless the section has its own.
GeneratorOptions read_generator_options(const YamlValue& value, std::uint64_t seed);

// movers.cpp

// Adds one entry of `world.movers` to `world`, whose map must be read.
void read_mover(const YamlValue& value, const WorldNeeds& needs, DescribedWorld& world);
// A number, or [least, most].
NumberRange read_span(const YamlValue& value, NumberRange allowed);

// layers.cpp: rows are written as the map is drawn, the top one first.

Map read_rows(const YamlValue& value, const CostModel& letters);
void read_terrain_layer(const YamlValue& value, const CostModel& letters, DescribedWorld& world);
void read_altitude_layer(const YamlValue& value, DescribedWorld& world);

// agents.cpp

// One agent's keys: its own under `agents`, and where it has none, those under `agent`.
class AgentKeys {
 public:
  explicit AgentKeys(std::vector<Section> layers) : layers_(std::move(layers)) {}

  // The first section that has one of `keys`, or else the agent's own.
  [[nodiscard]] const Section& holder_of(std::initializer_list<std::string_view> keys) const;
  [[nodiscard]] std::optional<YamlValue> find(std::string_view key) const {
    return holder_of({key}).find(key);
  }

 private:
  std::vector<Section> layers_;
};

std::vector<AgentKeys> list_agents(const Section& document);
// Adds the agents' terrain letters, starts and goals.
void add_agent_needs(const std::vector<AgentKeys>& agents, WorldNeeds& needs);
// The scenario's map and planner must be read. Missing starts and goals are those that
// `agents` names or counts, or else the `generated` ones.
std::vector<GridAgentSettings> read_grid_agents(const Section& document,
                                                const std::vector<AgentKeys>& agents,
                                                const WorldNeeds& needs,
                                                std::vector<Trip> generated, Scenario& scenario);
// What `knows` gives an agent at first.
std::optional<Grid> read_prior(const std::optional<YamlValue>& knows, const CostModel& letters,
                               Scenario& scenario);

}  // namespace veer
