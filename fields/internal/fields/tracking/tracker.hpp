#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include <veer/fields/track.hpp>

#include "fields/tracking/association.hpp"
#include "fields/tracking/free_history.hpp"
#include "fields/tracking/recurrence_map.hpp"

namespace veer::tracking {

// The ids of tracks that were found here start from this, to keep apart from the caller's.
inline constexpr std::uint32_t kFirstOwnId = 1'000'000;

// Finds and follows what moves in the views of any number of sensors, all in one frame that must
// not jump.
//
// Every compact cluster is followed. One counts as moving only when it has both a velocity and
// evidence from free space: it stands where beams used to
// pass, or beams pass where it stood.
class Tracker {
 public:
  // The marks that something made before it was known to move.
  struct Trail {
    sensing::Source source;
    Point centre;
    double reach;
  };

  // Throws Error if an option is out of range.
  Tracker(const TrackingOptions& options, std::size_t max_beams);

  // Takes one step's views, oldest first, and the movers that the caller knows of at `time`. A
  // return is labelled kMoving only if one of tracks() covers it.
  void update(double time, std::span<sensing::View* const> views, std::span<const Track> given);
  void forget();

  // Both as of the last update().
  [[nodiscard]] std::span<const Track> tracks() const { return tracks_; }
  [[nodiscard]] std::span<const Trail> trails() const { return trails_; }

  void archive(Archive& archive) { archive(candidates_, history_, recurrence_, next_id_); }

 private:
  void observe(sensing::View& view);
  void sight(sensing::View& view);
  [[nodiscard]] bool is_familiar(const Sighting& sighting, const sensing::View& view) const;
  [[nodiscard]] bool is_stray(const Cluster& cluster, const sensing::View& view) const;
  void follow(const Assignment& assignment, sensing::View& view);
  void judge(Candidate& candidate, double time, const sensing::View& view, bool is_solid);
  void absorb_fragments(sensing::View& view);
  void note_absences(const sensing::View& view);
  void start_candidates(sensing::View& view);
  [[nodiscard]] bool make_room(Point sensor, double time);
  void label(const Sighting& sighting, const Candidate& candidate, sensing::View& view) const;
  void drop_lost(const sensing::View& view);
  void publish(double time, std::span<sensing::View* const> views, std::span<const Track> given);

  TrackingOptions options_;
  std::vector<Candidate> candidates_;
  FreeHistory history_;
  RecurrenceMap recurrence_;
  std::uint32_t next_id_ = 1;

  Clusterer clusterer_;
  Association association_;
  std::vector<Sighting> sightings_;
  std::vector<Track> tracks_;
  std::vector<Trail> trails_;
};

}  // namespace veer::tracking
