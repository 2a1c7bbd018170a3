#include "fields/tracking/tracker.hpp"

#include <algorithm>
#include <utility>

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
// The middle of a pair of legs jumps when one is taken for another, so it is followed less keenly.
constexpr Agility kOnLegs{.since = 0.25, .most_wander = 0.3, .fastest = 3};
constexpr Agility kAsABody{.since = 0.12, .most_wander = 4, .fastest = 5};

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

// The leading edge of a slow mover is the first part of it to get there.
bool is_in_free_space(std::span<const Clusterer::Return> returns, const FreeHistory& history) {
  const std::size_t count = returns.size();
  int found = 0;
  std::size_t last = count;
  for (const std::size_t sixteenths : {1, 3, 8, 13, 15}) {
    const std::size_t index = sixteenths * count / 16;
    if (std::exchange(last, index) != index && history.was_free(returns[index].beam)) ++found;
    if (found == (count == 1 ? 1 : 2)) return true;
  }
  return false;
}

// Whether the centre of a round body is known: from all of it, or from one edge and its size.
bool is_pinned(const Candidate& candidate, const Cluster& cluster) {
  constexpr int kWellSized = 3;
  if (candidate.is_leg_sized() || cluster.radius > 1.2 * candidate.radius) return false;
  return cluster.is_whole()
             ? cluster.radius > 0.8 * candidate.radius
             : candidate.sizings >= kWellSized && cluster.radius > candidate.radius / 3 &&
                   (cluster.open_before || cluster.open_after);
}

Candidate::Trace trace_of(const Candidate& candidate, const Cluster& cluster, const View& view) {
  const double error = view.fan.angle_error_at(view.fan.locate(cluster.surface).beam);
  return {
      cluster.time,          candidate.filter.position_at(cluster.time),           cluster.surface,
      cluster.range * error, is_pinned(candidate, cluster) ? candidate.radius : 0, view.owner};
}

// In a crowd little is ever seen free. But a body of the same size, with nothing left where it was,
// has moved all the same.
bool has_moved_whole(const Candidate& candidate, const Cluster& cluster, const View& view) {
  constexpr double kFarEnough = 0.18;
  if (!is_pinned(candidate, cluster) || candidate.stood_still || view.fan.drops_out) return false;
  const Point centre = candidate.filter.position_at(cluster.time);
  return std::ranges::any_of(candidate.traces, [&](const Candidate::Trace& trace) {
    if (std::abs(trace.radius - candidate.radius) > 0.15 * candidate.radius ||
        norm(centre - trace.centre) < kFarEnough + 2 * trace.error) {
      return false;
    }
    const sensing::Fan::Place place = view.fan.locate(trace.surface);
    return view.fan.covers(place) &&
           std::abs(view.fan.ranges[view.fan.beam_near(place.beam)] - place.range) > 0.05;
  });
}

bool has_left_a_trace(const Candidate& candidate, const View& view) {
  if (view.fan.drops_out && !(candidate.is_moving && candidate.is_leg_sized())) return false;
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
  recurrence_.clear();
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
  if (!options_.enabled) return;
  for (const View* const view : views) recurrence_.add(*view, options_.range);
}

void Tracker::observe(View& view) {
  sight(view);
  for (Candidate& candidate : candidates_) candidate.filter.predict(view.fan.time);
  for (const Assignment& assignment : association_.assign(candidates_, sightings_, clusterer_)) {
    follow(assignment, view);
  }
  absorb_fragments(view);
  note_absences(view);
  drop_lost(view);
  start_candidates(view);
  history_.add(view);
}

void Tracker::sight(View& view) {
  history_.look_back_from(view);
  sightings_.clear();
  for (const Cluster& cluster : clusterer_.find(view, options_.max_radius)) {
    const bool is_in_range = cluster.range <= options_.range;
    for (const Clusterer::Return& at : clusterer_.returns_of(cluster)) {
      view.beams[at.beam].role = is_in_range ? Role::kStill : Role::kUnsure;
    }
    if (!is_in_range) continue;
    Sighting sighting{&cluster, clusterer_.fit(cluster, cluster.radius)};
    sighting.is_familiar = is_familiar(sighting, view);
    if (!sighting.is_familiar) {
      sighting.is_fresh = is_in_free_space(clusterer_.returns_of(cluster), history_);
      sighting.is_stray = view.fan.drops_out && is_stray(cluster, view);
    }
    sightings_.push_back(sighting);
  }
}

// Beams miss what is thin or edge-on, and then it seems to stand in free space. If the sensor drops
// out, a wall comes and goes in pieces of any size.
bool Tracker::is_familiar(const Sighting& sighting, const View& view) const {
  const Cluster& cluster = *sighting.cluster;
  if (view.fan.drops_out) {
    return (cluster.radius >= 2 * kLegRadius && !cluster.is_whole()) ||
           recurrence_.recurs_near(cluster.surface, 0.1, cluster.time);
  }
  return !sighting.is_solid() && recurrence_.recurs_near(cluster.surface, 0.04, cluster.time);
}

// More surface around it than another leg would show makes it a piece of something larger.
bool Tracker::is_stray(const Cluster& cluster, const View& view) const {
  constexpr double kAround = 0.7;
  constexpr double kOtherLeg = 0.25;
  return cluster.radius < 2 * kLegRadius && (cluster.open_before || cluster.open_after) &&
         clusterer_.crowding(cluster, kAround) * view.fan.spacing_at(cluster.range) < kOtherLeg;
}

void Tracker::follow(const Assignment& assignment, View& view) {
  constexpr int kMostEvidence = 4;
  Candidate& candidate = candidates_[assignment.candidate];
  const bool is_paired = assignment.second >= 0;
  const Sighting& first = sightings_[assignment.first];
  const Sighting& second = is_paired ? sightings_[assignment.second] : first;
  const double time = first.cluster->time;
  candidate.filter.update(time, assignment.fix.centre, assignment.fix.sigma,
                          candidate.is_leg_sized() ? kOnLegs : kAsABody);
  candidate.seen_at = std::max({candidate.seen_at, time, view.fan.time});
  candidate.absences = -1;
  resize(candidate, *first.cluster, is_paired);

  candidate.saw_both_legs = is_paired;
  if (first.is_new() || second.is_new() ||
      ((candidate.is_moving || (!first.is_familiar && !second.is_familiar)) &&
       has_left_a_trace(candidate, view)) ||
      (assignment.fix.is_round && has_moved_whole(candidate, *first.cluster, view))) {
    ++candidate.proofs;
    candidate.evidence = std::min(candidate.evidence + 1, kMostEvidence);
    candidate.evidence_at = time;
  } else {
    candidate.evidence = std::max(candidate.evidence - 1, 0);
  }
  judge(candidate, time, view, first.is_solid() && second.is_solid());
  if (time - candidate.traces.front().time >= kTraceInterval) {
    std::shift_right(candidate.traces.begin(), candidate.traces.end(), 1);
    candidate.traces.front() = trace_of(candidate, *first.cluster, view);
  }
  label(first, candidate, view);
  if (is_paired) label(second, candidate, view);
}

void Tracker::judge(Candidate& candidate, double time, const View& view, bool is_solid) {
  constexpr double kClose = 5;
  const bool is_elusive = view.fan.drops_out || !is_solid;
  // The part of a thing that shows may shift by this much.
  const double least_displacement = is_elusive ? 0.2 : 0.08;
  const Point position = candidate.filter.position_at(time);
  if (norm(position - candidate.resting_place) > 0.7 * options_.min_speed * options_.settle_time) {
    candidate.resting_place = position;
    candidate.resting_since = time;
  }
  if (candidate.is_moving) {
    constexpr int kWellProved = 8;
    // One that has hardly left its place gets little benefit of the doubt.
    const double credit = std::min(0.25 + norm(position - candidate.set_off_from), 1.0);
    candidate.is_moving = time - candidate.resting_since < options_.settle_time &&
                          time - candidate.evidence_at < credit * options_.settle_time &&
                          (candidate.evidence > 0 || candidate.proofs > kWellProved);
    return;
  }
  const double speed = norm(candidate.filter.velocity());
  candidate.stood_still =
      candidate.stood_still || (time - candidate.born_at > kProbation && candidate.evidence == 0 &&
                                speed < options_.min_speed);
  const double displacement = norm(position - candidate.traces.back().centre);
  // Two glimpses are enough of something close that covers ground at a walker's pace.
  const bool strides = view.fan.drops_out && norm(position - view.fan.origin()) < kClose &&
                       displacement > 1.5 * least_displacement;
  if (candidate.evidence < (is_elusive && !strides ? 3 : 2) || displacement < least_displacement ||
      speed < std::max(options_.min_speed, (candidate.evidence > 2 ? 0.8 : 1.5) *
                                               std::sqrt(candidate.filter.velocity_variance()))) {
    return;
  }
  candidate.is_moving = true;
  candidate.proofs = 0;
  candidate.stood_still = false;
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
        !(view.fan.drops_out && candidate.evidence > 0) &&
        view.fan.sees_through(place, radius * 0.6, 0)) {
      ++candidate.absences;
    }
  }
}

void Tracker::drop_lost(const View& view) {
  constexpr int kMostAbsences = 3;
  constexpr double kDropoutSeconds = 0.85;
  const double time = view.fan.time;
  // Of two on one mover, such as one on each leg, the one that got nothing goes.
  for (Candidate& candidate : candidates_) {
    if (candidate.seen_at >= time || (!candidate.is_moving && candidate.evidence == 0)) continue;
    const bool is_one_leg = candidate.is_leg_sized() && !candidate.saw_both_legs;
    for (const Candidate& other : candidates_) {
      if (other.seen_at < time || other.traces[0].owner != candidate.traces[0].owner) continue;
      const double apart =
          norm(other.filter.position_at(time) - candidate.filter.position_at(time));
      if (is_one_leg && other.saw_both_legs && apart < 0.75 * kLongestStride &&
          time - candidate.seen_at < kProbation) {
        candidate.absences = kMostAbsences;
      } else if (other.is_moving && apart < other.body_radius(options_) &&
                 norm(other.filter.velocity() - candidate.filter.velocity()) < 1) {
        ++candidate.absences;
      }
    }
  }
  std::erase_if(candidates_, [&](const Candidate& candidate) {
    // One that was seen only briefly says little about where it is going.

    const double patience =
        view.fan.drops_out && candidate.evidence > 0 ? kDropoutSeconds : kProbation;
    const double coast = std::min(options_.coast_time, std::max(patience, 0.2 * candidate.proofs));
    return candidate.absences >= kMostAbsences ||
           time - candidate.seen_at > (candidate.is_moving ? coast : patience);
  });
}

void Tracker::start_candidates(View& view) {
  // What has no edge of its own, and lies where something has always been, is most likely a bit of
  // wall.
  const auto is_new = [](const Sighting& sighting) {
    const Cluster& cluster = *sighting.cluster;
    return !sighting.is_taken &&
           (sighting.is_new() || cluster.is_whole() ||
            (cluster.count > 3 && (cluster.open_before || cluster.open_after)));
  };
  for (Sighting& sighting : sightings_) {
    if (!is_new(sighting) || !make_room(view.fan.origin(), view.fan.time)) continue;
    sighting.is_taken = true;
    Sighting* other_leg = nullptr;
    double stride = sighting.may_be_a_leg() ? kLongestStride : 0;
    for (Sighting& other : sightings_) {
      if (other.is_taken || !other.may_be_a_leg()) continue;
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
                        .saw_both_legs = other_leg != nullptr,
                        .born_at = cluster.time,
                        .seen_at = std::max(cluster.time, view.fan.time),
                        .evidence = sighting.is_new() ? 1 : 0,
                        .resting_place = fix.centre};
    candidate.traces.fill(trace_of(candidate, cluster, view));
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
  // A slip of the odometry makes everything seem to move, just when landmarks are needed most.
  const bool is_landmark =
      !candidate.is_moving &&
      (candidate.stood_still || (!sighting.cluster->is_whole() && candidate.evidence == 0));
  for (const Clusterer::Return& at : clusterer_.returns_of(*sighting.cluster)) {
    view.beams[at.beam].source = candidate.source();
    view.beams[at.beam].role = is_landmark ? Role::kStill : Role::kUnsure;
  }
}

}  // namespace veer::tracking
