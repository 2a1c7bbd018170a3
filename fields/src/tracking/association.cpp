#include "fields/tracking/association.hpp"

#include <algorithm>
#include <tuple>

namespace veer::tracking {
namespace {

constexpr std::size_t kOptionsEach = 8;
// How far a walker's centre is from the middle of the legs, and from one leg, as deviations.
constexpr double kTwoLegsSigma = 0.02;
constexpr double kOneLegSigma = 0.17;

bool walks(const Candidate& candidate) {
  return candidate.has_legs ||
         ((candidate.is_moving || candidate.evidence > 0) && candidate.is_leg_sized());
}

// Where `candidate` is if `sighting` is all that shows of it, and a cost for their sizes.
std::pair<Fix, double> as_a_whole(const Candidate& candidate, const Sighting& sighting,
                                  const Clusterer& clusterer) {
  const Cluster& cluster = *sighting.cluster;
  if (walks(candidate) && cluster.radius < 2 * kLegRadius) {
    // Legs that are too close to tell apart are wider than one.
    const bool is_one = cluster.radius < 1.4 * std::min(candidate.radius, kLegRadius);
    return {
        {sighting.fix.centre, std::hypot(sighting.fix.sigma, kOneLegSigma * (is_one ? 1 : 0.5))},
        0};
  }
  const double growth = cluster.radius - candidate.radius;
  const double misfit = (cluster.is_whole() ? std::abs(growth) : std::max(growth, 0.0)) /
                        (0.05 + 0.2 * candidate.radius);
  const bool is_sized = candidate.sizings > 0 && misfit < 2;
  const double radius = is_sized             ? candidate.radius
                        : cluster.is_whole() ? cluster.radius
                                             : std::max(cluster.radius, candidate.radius);
  Fix fix = radius == cluster.radius ? sighting.fix : clusterer.fit(cluster, radius);
  // What seems to be motion may be a change of size.
  fix.sigma += std::abs(radius - candidate.radius);
  return {fix, candidate.sizings > 0 ? std::min(misfit * misfit, 6.0) : 0};
}

}  // namespace

Fix between_legs(const Sighting& a, const Sighting& b) {
  return {(a.fix.centre + b.fix.centre) * 0.5,
          std::hypot(std::max(a.fix.sigma, b.fix.sigma), kTwoLegsSigma)};
}

Association::Association(std::size_t max_candidates) {
  options_.reserve(max_candidates * kOptionsEach);
  legs_.reserve(kOptionsEach);
  served_.reserve(max_candidates);
}

std::span<const Assignment> Association::assign(std::span<const Candidate> candidates,
                                                std::span<Sighting> sightings,
                                                const Clusterer& clusterer) {
  options_.clear();
  for (int index = 0; index < std::ssize(candidates) && !sightings.empty(); ++index) {
    const Candidate& candidate = candidates[index];
    const double time = sightings[sightings.size() / 2].cluster->time;
    const Point expected = candidate.filter.position_at(time);
    const double reach = 0.3 + (candidate.is_leg_sized() ? kLongestStride / 2 : candidate.radius) +
                         std::min(3 * std::sqrt(candidate.filter.position_variance_at(time)), 1.0);
    legs_.clear();
    for (int first = 0; first < std::ssize(sightings); ++first) {
      const Sighting& sighting = sightings[first];
      if (sensing::square_of(sighting.fix.centre - expected) > reach * reach) continue;
      const auto [fix, cost] = as_a_whole(candidate, sighting, clusterer);
      consider(candidate, {cost, index, first, -1, fix}, sighting, sighting.is_new());
      if (candidate.radius >= 2 * kLegRadius || !sighting.may_be_a_leg()) continue;
      for (const int second : legs_) {
        const Sighting& other = sightings[second];
        if (norm(other.fix.centre - sighting.fix.centre) > kLongestStride) continue;
        // A pair explains two sightings, which is worth a good deal if it is known to walk.
        const double gain = walks(candidate)                               ? 7
                            : candidate.is_moving && candidate.sizings < 5 ? 3
                                                                           : -1;
        consider(candidate, {-gain, index, first, second, between_legs(sighting, other)}, sighting,
                 sighting.is_new() || other.is_new());
      }
      if (legs_.size() < kOptionsEach) legs_.push_back(first);
    }
  }
  std::ranges::sort(options_, {}, [](const Assignment& option) {
    return std::tuple(option.cost, option.candidate, option.first, option.second);
  });
  served_.assign(candidates.size(), false);
  std::size_t kept = 0;
  for (const Assignment& option : options_) {
    Sighting& first = sightings[option.first];
    Sighting& second = sightings[option.second < 0 ? option.first : option.second];
    if (served_[option.candidate] || first.is_taken || second.is_taken) continue;
    served_[option.candidate] = first.is_taken = second.is_taken = true;
    options_[kept++] = option;
  }
  return std::span(options_).first(kept);
}

// Adds to the cost twice the negative logarithm of the likelihood, with tails that allow for a
// turn.
void Association::consider(const Candidate& candidate, Assignment assignment,
                           const Sighting& sighting, bool is_fresh) {
  constexpr double kSwerve = 1.2;  // m/s, the deviation of a sudden change of velocity.
  constexpr double kSwerveCost = 4;
  constexpr double kFurthest = 1.2;
  constexpr double kLately = 0.25;
  const double time = sighting.cluster->time;
  const double unseen = std::max(time - candidate.seen_at, 0.0);
  // One that has been hidden could be anywhere, so it must not settle on the first post.
  if (candidate.is_moving && unseen > kLately && !is_fresh &&
      norm(assignment.fix.centre - candidate.filter.position_at(time)) > 0.3) {
    return;
  }
  const double square =
      sensing::square_of(assignment.fix.centre - candidate.filter.position_at(time));
  const double steady =
      candidate.filter.position_variance_at(time) + assignment.fix.sigma * assignment.fix.sigma;
  const double swerve = (candidate.is_moving || is_fresh ? kSwerve : kSwerve / 4) *
                        (std::min(unseen, kLately) + 0.03);
  const double sudden = steady + swerve * swerve;
  if (square > std::min(10 * sudden, kFurthest * kFurthest)) return;
  assignment.cost += std::min(square / steady + 2 * std::log(steady),
                              square / sudden + 2 * std::log(sudden) + kSwerveCost);
  if (options_.size() < options_.capacity()) options_.push_back(assignment);
}

}  // namespace veer::tracking
