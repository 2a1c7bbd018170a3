#pragma once

// The sections `group`, `formation` and `ferry`.

#include "scenario/sections.hpp"

namespace veer {

// Adds the ferry's terrain letters, and the starts of followers.
void add_team_needs(const Section& document, WorldNeeds& needs);
// The scenario's agents must be read. Followers and the ferry are added to them.
void read_team(const Section& document, Scenario& scenario);

}  // namespace veer
