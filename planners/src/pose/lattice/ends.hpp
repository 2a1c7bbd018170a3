#pragma once

#include <optional>
#include <span>
#include <vector>

#include "pose/lattice/shuffles.hpp"
#include "pose/pose_call.hpp"

namespace veer::lattice {

struct Target {
  Point position;
  std::optional<double> heading;
  double tolerance = 0;
  double heading_tolerance = 0;

  friend bool operator==(const Target&, const Target&) = default;
};

// A way between the lattice and the start or the goal, or between those two.
struct Ramp {
  Cost cost = Cost::infinite();
  Arcs<2 * Shuffles::kMostStrokes + 7> way{};
};

// Joins a start and a goal, which may lie anywhere, to the lattice.
class Ends {
 public:
  // A state that a link from the start may lead to.
  struct Entry {
    State state;
    std::size_t shuffle;
    Cost least;
  };
  struct Query {
    Pose start;
    Target target;
    const Sight* sight = nullptr;  // These two are as in PoseExtras.
    bool may_touch = false;

    friend bool operator==(const Query&, const Query&) = default;
  };

  // `lattice` must outlive it.
  explicit Ends(const Lattice& lattice);

  // Looks at the ground at both ends. What follows needs a result of Reason::kNone. `axes` lead
  // from cells to the world.
  Reason assign(const Query& query, const Axes& axes);
  [[nodiscard]] const Query& query() const { return query_; }

  [[nodiscard]] std::span<const Entry> entries() const { return entries_; }
  // These three are infinite if there is no way that costs less than `limit`.
  [[nodiscard]] Ramp enter(const Entry& entry, Cost limit = Cost::infinite()) const;
  [[nodiscard]] Ramp exit(State state, Cost limit = Cost::infinite()) const;
  [[nodiscard]] Ramp direct(Cost limit = Cost::infinite()) const;

  // A bound from below on the cost to the goal, given one on the cost of the travel alone.
  [[nodiscard]] Cost least_cost_from(State state, Cost travel) const;
  [[nodiscard]] bool may_exit(Cell cell) const { return distance_to_goal(cell) <= link_reach_; }
  // How many poses a link to the goal may end at.
  [[nodiscard]] std::int64_t goal_count() const { return std::ssize(from_goal_.all()); }
  [[nodiscard]] bool allows(Pose from, std::span<const Arc> arcs) const;
  [[nodiscard]] double distance_to_goal(Cell cell) const {
    return norm(centre_of(cell) - goal_.position());
  }
  // Every way to the goal gets this near to the target's position by legal grid steps.
  [[nodiscard]] double goal_radius() const;
  // Whether a change at `cell` may make a difference to the three ways above.
  [[nodiscard]] bool is_near_an_end(Cell cell) const;

 private:
  template <class Accept>
  [[nodiscard]] std::optional<Pose> nearest_to_target(Accept accept) const;
  [[nodiscard]] bool has_approach(Pose pose) const;
  [[nodiscard]] bool touches_at_start() const;
  bool find_goal();
  void add_stand_in();
  void add_run_ups(Shuffles::Shuffle from);
  [[nodiscard]] Cost cost_of_missing(Pose pose) const;
  [[nodiscard]] bool has_room_at_any_heading(Point position) const;
  void add_entries(std::size_t shuffle);
  void add_entries_around(Point place, Heading heading, std::size_t shuffle, Gear gear);
  void link_to_goal(const Shuffles::Shuffle& from, std::optional<Gear> gear, const Axes* leaving,
                    Ramp& best) const;
  [[nodiscard]] bool is_within_tolerance(Pose pose) const;

  const Lattice* lattice_;
  double link_reach_;
  Cost miss_cost_;
  Query query_{};
  Axes to_world_{Pose{}};
  Axes start_{Pose{}};
  Pose goal_;  // The target, or the nearest pose to it that is clear.
  struct Turning {
    Cost travel;
    Cost bends;
  };
  std::array<Turning, kHeadingCount> turning_{};  // The least that is left from each heading.
  Shuffles from_start_;
  Shuffles from_goal_;
  Shuffles to_heading_;  // From a start that is beside the goal.
  std::vector<Entry> entries_;
};

}  // namespace veer::lattice
