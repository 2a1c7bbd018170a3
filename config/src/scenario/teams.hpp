#pragma once

// The sections `group`, `formation` and `ferry`.

#include "scenario/sections.hpp"

namespace veer {

// Adds the ferry's terrain letters, and the starts of followers.
void add_team_needs(const Section& document, WorldNeeds& needs);
// Gives the grid `agents` their kind of team, with any followers or ferry.
ActorSettings read_team(const Section& document, std::vector<GridAgentSettings> agents,
                        Scenario& scenario);

}  // namespace veer
