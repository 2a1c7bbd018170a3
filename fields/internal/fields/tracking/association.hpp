#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "fields/tracking/candidate.hpp"
#include "fields/tracking/clusters.hpp"

namespace veer::tracking {

// The furthest apart that the centres of one person's legs are. Metres.
inline constexpr double kLongestStride = 0.6;

// A cluster, with what the tracker has found out about it.
struct Sighting {
  const Cluster* cluster = nullptr;
  Fix fix;                   // As a disc of its own size.
  bool is_familiar = false;  // It lies where returns recur, and may have been missed in between.
  bool is_fresh = false;     // It lies in space that was seen free.
  // It is small and alone where no returns recur, which is all that a sensor that drops out can
  // say.
  bool is_stray = false;
  bool is_taken = false;

  // Too wide for a scan to have missed.
  [[nodiscard]] bool is_solid() const { return cluster->count >= 5 && fix.is_round; }
  [[nodiscard]] bool is_new() const { return is_fresh || is_stray; }
  [[nodiscard]] bool may_be_a_leg() const { return cluster->radius <= kLegRadius; }
};

// A candidate, and the one or two sightings that may be it.
struct Assignment {
  double cost = 0;
  int candidate = 0;
  int first = 0;
  int second = -1;  // The other leg, if any.
  Fix fix;
};

// The centre of a person, from both legs.
Fix between_legs(const Sighting& a, const Sighting& b);

// Gives sightings to candidates, the likeliest pairing first.
class Association {
 public:
  explicit Association(std::size_t max_candidates);

  // Marks the sightings that it uses as taken. The result holds until the next call.
  std::span<const Assignment> assign(std::span<const Candidate> candidates,
                                     std::span<Sighting> sightings, const Clusterer& clusterer);

 private:
  void consider(const Candidate& candidate, Assignment assignment, const Sighting& sighting,
                bool is_fresh);

  std::vector<Assignment> options_;
  std::vector<int> legs_;
  std::vector<bool> served_;
};

}  // namespace veer::tracking
