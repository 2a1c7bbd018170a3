#pragma once

// Starts and goals that a scenario does not list: `agents: N` and `agents: {file: F, count: N}`.

#include "scenario/sections.hpp"

namespace veer {

// Seeded trips on the scenario's map. They use no cell twice, nor one of `needs.keep_open`, and all
// lie in the largest stretch of ground that inflation and the events leave open.
std::vector<Trip> draw_trips(const YamlValue& agents, const WorldNeeds& needs,
                             const Scenario& scenario);

// The rows of a Moving AI .scen file that `agents` asks for.
class ListedTrips {
 public:
  ListedTrips(const YamlValue& agents, std::size_t most);

  [[nodiscard]] std::size_t count() const { return count_; }
  // Adds the file to the scenario's inputs. Throws Error if it is for a map of another size.
  std::vector<Trip> read(Scenario& scenario) const;

 private:
  std::filesystem::path file_;
  std::string text_;
  std::size_t count_;
};

}  // namespace veer
