#include "round.hpp"

#include "director.hpp"

namespace veer::conformance {

RoundResult play_round(std::span<Candidate> candidates, std::uint64_t seed, std::uint64_t round,
                       MapSize size) {
  Random random(seed, round);
  Candidate& leader = candidates[random.below(static_cast<int>(candidates.size()))];
  const Palette palette = Palette::draw(random, leader.traits, size);
  const Trial setting = draw_setting(random, palette, leader.traits, size);

  Arena arena(setting);
  arena.enter(leader);
  for (Candidate& other : candidates) {
    if (&other != &leader && claims(other.traits, setting.options.costs)) arena.enter(other);
  }
  if (!arena.fault()) Director(arena, random, palette).play_scenes();
  return {arena.edits(), arena.fault()};
}

Candidate candidate_for(const Registry::Entry& entry, PlannerOptions options) {
  options.costs = {};
  const Grid sample(2, 2);
  return {&entry, options, entry.factory(sample, options)->traits()};
}

}  // namespace veer::conformance
