#include "fields/tracking/tracker.hpp"

#include <algorithm>

#include "core/option_checks.hpp"

namespace veer::tracking {
namespace {

using sensing::Role;
using sensing::View;

constexpr std::size_t kStillCandidates = 192;
constexpr double kFirstVelocitySigma = 1;
constexpr double kTraceInterval = 0.2;
// A candidate that is younger is not yet a landmark, and a still one unseen for longer is dropped.
constexpr double kProbation = 0.3;

const TrackingOptions& checked(const TrackingOptions& options) {
  require_positive("tracking.range", options.range);
  require_not_negative("tracking.person_radius", options.person_radius);
  require_positive("tracking.max_radius", options.max_radius);
  require_positive("tracking.min_speed", options.min_speed);
  require_positive("tracking.settle_time", options.settle_time);
  require_not_negative("tracking.coast_time", options.coast_time);
  require_option(options.max_tracks > 0 && options.max_tracks <= 4096, "tracking.max_tracks",
                 "from 1 to 4096");
  return options;
}

Candidate::Trace trace_of(const Sighting& sighting, Point centre, const View& view) {
  const Cluster& cluster = *sighting.cluster;
  const double error = view.fan.angle_error_at(view.fan.locate(cluster.surface).beam);
  return {cluster.time, centre, cluster.surface, cluster.range * error, view.owner};
}

bool has_left_a_trace(const Candidate& candidate, const View& view) {
  return std::ranges::any_of(candidate.traces, [&](const Candidate::Trace& trace) {
    return trace.owner == view.owner && is_seen_empty(view.fan, trace.surface, trace.error);
  });
}

void resize(Candidate& candidate, const Cluster& cluster, bool is_paired) {
  constexpr int kLongestMemory = 10;
  const bool is_a_body = cluster.radius >= 2 * kLegRadius;
  if (is_paired != candidate.has_legs && (is_paired || is_a_body)) {
    candidate.has_legs = is_paired;
    candidate.sizings = 0;
  }
  if (candidate.has_legs && cluster.radius > kLegRadius) return;
  if (cluster.is_whole()) {
    candidate.sizings = std::min(candidate.sizings + 1, kLongestMemory);
    candidate.radius += (cluster.radius - candidate.radius) / candidate.sizings;
  } else if (cluster.radius > candidate.radius) {
    candidate.radius += (cluster.radius - candidate.radius) / (candidate.sizings + 1);
  }
}

}  // namespace

Tracker::Tracker(const TrackingOptions& options, std::size_t max_beams)
    : options_(checked(options)),
      history_(max_beams),
      clusterer_(max_beams),
      association_(options.max_tracks + kStillCandidates) {
  candidates_.reserve(options.max_tracks + kStillCandidates);
  sightings_.reserve(max_beams);
  tracks_.reserve(2 * options.max_tracks);
  trails_.reserve(options.max_tracks + kStillCandidates);
}

void Tracker::forget() {
  candidates_.clear();
  history_.clear();
}

void Tracker::update(double time, std::span<View* const> views, std::span<const Track> given) {
  trails_.clear();
  if (options_.enabled) {
    for (View* const view : views) observe(*view);
  }
  // Without views, nothing else would end a track.
  std::erase_if(candidates_, [&](const Candidate& candidate) {
    return std::abs(time - candidate.seen_at) > options_.coast_time + 1;
  });
  publish(time, views, given);
}

void Tracker::observe(View& view) {
  sight(view);
  for (Candidate& candidate : candidates_) candidate.filter.predict(view.fan.time);
  for (const Assignment& assignment : association_.assign(candidates_, sightings_, clusterer_)) {
    follow(assignment, view);
  }
  absorb_fragments(view);
  note_absences(view);
  drop_lost(view.fan.time);
  start_candidates(view);
  history_.add(view);
}

void Tracker::sight(const View& view) {
  constexpr int kMostProbes = 5;
  history_.look_back_from(view);
  sightings_.clear();
  for (const Cluster& cluster : clusterer_.find(view, options_.range, options_.max_radius)) {
    const auto returns = clusterer_.returns_of(cluster);
    const int probes = std::min(cluster.count, kMostProbes);
    int fresh = 0;
    for (int probe = 0; probe < probes && fresh < 2; ++probe) {
      fresh +=
          history_.was_free(returns[(2 * probe + 1) * cluster.count / (2 * probes)].beam) ? 1 : 0;
    }
    sightings_.push_back(
        {&cluster, clusterer_.fit(cluster, cluster.radius), fresh >= std::min(probes, 2)});
  }
}

void Tracker::follow(const Assignment& assignment, View& view) {
  constexpr int kMostEvidence = 4;
  Candidate& candidate = candidates_[assignment.candidate];
  const bool is_paired = assignment.second >= 0;
  const Sighting& first = sightings_[assignment.first];
  const Sighting& second = is_paired ? sightings_[assignment.second] : first;
  const double time = first.cluster->time;
  candidate.filter.update(time, assignment.fix.centre, assignment.fix.sigma);
  candidate.seen_at = std::max({candidate.seen_at, time, view.fan.time});
  candidate.absences = -1;
  resize(candidate, *first.cluster, is_paired);

  if (first.is_fresh || second.is_fresh || has_left_a_trace(candidate, view)) {
    candidate.evidence = std::min(candidate.evidence + 1, kMostEvidence);
    candidate.evidence_at = time;
  } else {
    candidate.evidence = std::max(candidate.evidence - 1, 0);
  }
  judge(candidate, time);
  if (time - candidate.traces.front().time >= kTraceInterval) {
    std::shift_right(candidate.traces.begin(), candidate.traces.end(), 1);
    candidate.traces.front() = trace_of(first, candidate.filter.position_at(time), view);
  }
  label(first, candidate, view);
  if (is_paired) label(second, candidate, view);
}

void Tracker::judge(Candidate& candidate, double time) {
  constexpr double kLeastDisplacement = 0.08;
  const Point position = candidate.filter.position_at(time);
  if (norm(position - candidate.resting_place) > 0.7 * options_.min_speed * options_.settle_time) {
    candidate.resting_place = position;
    candidate.resting_since = time;
  }
  if (candidate.is_moving) {
    // One that has hardly left its place gets little benefit of the doubt.
    const double credit = std::min(0.25 + norm(position - candidate.set_off_from), 1.0);
    candidate.is_moving = time - candidate.resting_since < options_.settle_time &&
                          time - candidate.evidence_at < credit * options_.settle_time;
    return;
  }
  const double speed = norm(candidate.filter.velocity());
  const double displacement = norm(position - candidate.traces.back().centre);
  if (candidate.evidence < 2 || displacement < kLeastDisplacement ||
      speed < std::max(options_.min_speed, 1.5 * std::sqrt(candidate.filter.velocity_variance()))) {
    return;
  }
  candidate.is_moving = true;
  candidate.set_off_from = position;
  candidate.resting_since = time;
  if (trails_.size() < trails_.capacity()) {
    trails_.push_back(
        {candidate.source(), position, displacement + candidate.body_radius(options_) + 0.5});
  }
}

// A post or a leg in front of a mover cuts it in two, and its very edge may come loose.
void Tracker::absorb_fragments(View& view) {
  for (const Candidate& candidate : candidates_) {
    if (!candidate.is_moving || candidate.absences >= 0) continue;
    const double reach = candidate.body_radius(options_) + (candidate.is_leg_sized() ? 0 : 0.06);
    for (Sighting& sighting : sightings_) {
      const Cluster& cluster = *sighting.cluster;
      if (sighting.is_taken || cluster.radius > reach ||
          norm(cluster.surface - candidate.filter.position_at(cluster.time)) > reach) {
        continue;
      }
      sighting.is_taken = true;
      label(sighting, candidate, view);
    }
  }
}

void Tracker::note_absences(const View& view) {
  for (Candidate& candidate : candidates_) {
    if (candidate.absences < 0) {
      candidate.absences = 0;
      continue;
    }
    const sensing::Fan::Place place = view.fan.locate(candidate.filter.position_at(view.fan.time));
    const double radius = candidate.body_radius(options_);
    if (candidate.traces.front().owner == view.owner && place.range < options_.range &&
        view.fan.sees_through(place, radius * 0.6, 0)) {
      ++candidate.absences;
    }
  }
}

void Tracker::drop_lost(double time) {
  constexpr int kMostAbsences = 3;
  // Two on one mover, such as one on each leg: the one that got nothing goes.
  for (Candidate& candidate : candidates_) {
    if (candidate.seen_at >= time || (!candidate.is_moving && candidate.evidence == 0)) continue;
    const Point position = candidate.filter.position_at(time);
    for (const Candidate& other : candidates_) {
      if (other.is_moving && other.seen_at >= time &&
          other.traces[0].owner == candidate.traces[0].owner &&
          norm(other.filter.position_at(time) - position) < other.body_radius(options_) &&
          norm(other.filter.velocity() - candidate.filter.velocity()) < 1) {
        ++candidate.absences;
      }
    }
  }
  std::erase_if(candidates_, [&](const Candidate& candidate) {
    return candidate.absences >= kMostAbsences ||
           time - candidate.seen_at > (candidate.is_moving ? options_.coast_time : kProbation);
  });
}

void Tracker::start_candidates(View& view) {
  // What is partly hidden, and where something has always been, is most likely a bit of wall.
  const auto is_new = [](const Sighting& sighting) {
    return !sighting.is_taken && (sighting.is_fresh || sighting.cluster->is_whole());
  };
  for (Sighting& sighting : sightings_) {
    if (!is_new(sighting) || !make_room(view.fan.origin(), view.fan.time)) continue;
    sighting.is_taken = true;
    Sighting* other_leg = nullptr;
    double stride = sighting.may_be_a_leg() ? kLongestStride : 0;
    for (Sighting& other : sightings_) {
      if (!is_new(other) || !other.may_be_a_leg()) continue;
      if (const double apart = norm(other.fix.centre - sighting.fix.centre); apart < stride) {
        stride = apart;
        other_leg = &other;
      }
    }
    const Cluster& cluster = *sighting.cluster;
    const Fix fix = other_leg != nullptr ? between_legs(sighting, *other_leg) : sighting.fix;
    Candidate candidate{.id = next_id_++,
                        .filter = {cluster.time, fix.centre, fix.sigma, kFirstVelocitySigma},
                        .radius = cluster.radius,
                        .sizings = cluster.is_whole() ? 1 : 0,
                        .has_legs = other_leg != nullptr,
                        .born_at = cluster.time,
                        .seen_at = std::max(cluster.time, view.fan.time),
                        .evidence = sighting.is_fresh ? 1 : 0,
                        .resting_place = fix.centre};
    candidate.traces.fill(trace_of(sighting, fix.centre, view));
    candidates_.push_back(candidate);
    label(sighting, candidate, view);
    if (other_leg == nullptr) continue;
    other_leg->is_taken = true;
    label(*other_leg, candidate, view);
  }
}

// In a forest of posts, the furthest still one gives way.
bool Tracker::make_room(Point sensor, double time) {
  if (candidates_.size() < options_.max_tracks + kStillCandidates) return true;
  const auto furthest = std::ranges::max_element(candidates_, {}, [&](const Candidate& candidate) {
    return candidate.is_moving || candidate.evidence > 0
               ? 0
               : sensing::square_of(candidate.filter.position_at(time) - sensor);
  });
  if (furthest->is_moving) return false;
  candidates_.erase(furthest);
  return true;
}

void Tracker::label(const Sighting& sighting, const Candidate& candidate, View& view) const {
  const bool is_landmark = !candidate.is_moving && candidate.evidence == 0 &&
                           view.fan.time - candidate.born_at > kProbation &&
                           norm(candidate.filter.velocity()) < 2 * options_.min_speed;
  for (const Clusterer::Return& at : clusterer_.returns_of(*sighting.cluster)) {
    view.beams[at.beam].source = candidate.source();
    view.beams[at.beam].role = is_landmark ? Role::kStill : Role::kUnsure;
  }
}

}  // namespace veer::tracking
