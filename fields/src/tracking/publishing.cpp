// From candidates to the tracks of a step, and from those to the returns that stay out of the map.

#include <algorithm>

#include "fields/tracking/tracker.hpp"

namespace veer::tracking {
namespace {

using sensing::View;

// From the centre of `track`, which holds at `time`, to a return as that was taken.
Point offset_from(const Track& track, double time, const View& view, int beam) {
  return view.beams[beam].end() - (track.position + track.velocity * (view.time_of(beam) - time));
}

// The radius at which `track` covers the returns of `source`, or 0 if the views have none.
double extent_of(sensing::Source source, const Track& track, double time,
                 std::span<View* const> views) {
  double square = 0;
  for (const View* const view : views) {
    for (int beam = 0; beam < view->fan.size(); ++beam) {
      if (view->beams[beam].source != source) continue;
      square = std::max(square, sensing::square_of(offset_from(track, time, *view, beam)));
    }
  }
  return square > 0 ? std::sqrt(square) + 1e-6 : 0;
}

// A landmark stays one when a mover brushes past, and so does whatever no candidate stands for,
// unless it is the caller who says that something moves there.
void cover(const Track& track, bool is_given, sensing::Source source, double time, View& view) {
  for (int beam = 0; beam < view.fan.size(); ++beam) {
    sensing::Beam& at = view.beams[beam];
    if ((is_given ? at.echo == sensing::Echo::kHit : at.source == source) &&
        sensing::square_of(offset_from(track, time, view, beam)) <= track.radius * track.radius) {
      at.role = sensing::Role::kMoving;
    }
  }
}

}  // namespace

void Tracker::publish(double time, std::span<View* const> views, std::span<const Track> given) {
  constexpr double kMostGrowth = 0.25;
  tracks_.assign(given.begin(), given.end());
  // The nearest come first, should there be too many.
  if (!views.empty() && std::ranges::count(candidates_, true, &Candidate::is_moving) >
                            static_cast<std::ptrdiff_t>(options_.max_tracks)) {
    std::ranges::sort(candidates_, {}, [&](const Candidate& candidate) {
      const Point span = candidate.filter.position_at(time) - views.back()->fan.origin();
      return std::pair(sensing::square_of(span), candidate.id);
    });
  }
  for (Candidate& candidate : candidates_) {
    if (!candidate.is_moving) continue;
    if (tracks_.size() - given.size() == options_.max_tracks) break;
    Track own{.id = kFirstOwnId + candidate.id % kFirstOwnId,
              .position = candidate.filter.position_at(time),
              .velocity = candidate.filter.velocity(),
              .radius = candidate.body_radius(options_),
              .position_sigma = std::sqrt(candidate.filter.position_variance_at(time)),
              .velocity_sigma = std::sqrt(candidate.filter.velocity_variance()),
              .unseen_for = std::max(time - candidate.seen_at, 0.0)};
    const auto twin = std::ranges::find_if(given, [&](const Track& track) {
      return norm(track.position - own.position) < std::max(track.radius, own.radius);
    });
    Track& track = twin != given.end() ? tracks_[twin - given.begin()] : tracks_.emplace_back(own);
    if (const double extent = extent_of(candidate.source(), track, time, views); extent > 0) {
      candidate.extent = std::min(extent, own.radius + kMostGrowth);
    }
    track.radius = std::max(track.radius, candidate.extent);
    for (View* const view : views) cover(track, false, candidate.source(), time, *view);
  }
  for (const Track& track : given) {
    if (norm(track.velocity) < options_.min_speed) continue;
    for (View* const view : views) cover(track, true, sensing::kNoSource, time, *view);
  }
}

}  // namespace veer::tracking
