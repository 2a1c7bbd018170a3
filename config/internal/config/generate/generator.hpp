#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <veer/config/map.hpp>

#include "config/scenario/event.hpp"

namespace veer {

enum class WorldKind : std::uint8_t { kRooms, kMaze, kWarehouse, kClutter, kTraps };

// In the order of WorldKind.
std::vector<std::string> world_kind_names();

// Sizes are in cells. What is absent is chosen to suit the kind.
struct GeneratorOptions {
  WorldKind kind = WorldKind::kRooms;
  int width = 64;
  int height = 48;
  std::uint64_t seed = 0;
  std::optional<int> size{};        // Of a room, a shelf, a piece of clutter or a trap.
  std::optional<int> passage{};     // The width of a door, a corridor or an aisle.
  std::optional<double> density{};  // 0 to 1: how much of what could block the way does.
  double change_rate = 0;           // Changes a tick, on average.
  std::optional<int> duration{};    // The ticks for which changes go on.
  // With one, it is a ROS map in metres. Without, it has the Moving AI frame.
  std::optional<double> resolution{};
};

struct Trip {
  Cell start;
  Cell goal;
};

struct GeneratedWorld {
  Map map;
  std::vector<Event> events;  // By time. They never cut one part of the open ground off.
  // The first is between far corners. No cell is used twice or ever blocked by an event.
  std::vector<Trip> trips;
};

// Where the world's cells will lie.
GridOptions frame_for(const GeneratorOptions& options);

// The same options give the same world on every machine. The cells to `keep_open` are joined to
// the rest and never blocked. Throws Error if the options are out of range or there is no room for
// the trips.
GeneratedWorld generate_world(const GeneratorOptions& options, int trips = 1,
                              const std::vector<Cell>& keep_open = {});

}  // namespace veer
