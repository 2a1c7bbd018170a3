#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include <veer/core/cost.hpp>
#include <veer/core/path.hpp>

namespace veer {

/// How a call ended. This set is closed: no release adds to it.
enum class Status : std::uint8_t {
  kFound,      ///< The path runs from the start to a goal and is legal on the current map.
  kNoPath,     ///< Proved: there is no route.
  kGaveUp,     ///< The method ran out; a route may still exist.
  kPending,    ///< The budget ran out. Ask again to go on.
  kCancelled,  ///< The stop token fired. Asking again goes on.
  kInvalid     ///< The request makes no sense.
};

/// Why there is no path. This set is open: later releases may add to it.
enum class Reason : std::uint8_t {
  kNone,
  kStartBlocked,
  kGoalBlocked,
  kOutsideMap,
  kWalledOff,
  kBudget,
  kStopRequested,
  kCapacity,     ///< The fixed PlannerOptions::capacity, or memory, was too small.
  kExhausted,    ///< An incomplete method used all its attempts.
  kUnsupported,  ///< The planner does not take this kind of request.
  kBadHeading,   ///< Request::heading is not a unit step.
  kDeadlock      ///< An agent of a group has a route, but the others cannot make way.
};

/// The names used in files and on the command line, such as "no_path" and "walled_off".
[[nodiscard]] std::string_view name_of(Status status);
[[nodiscard]] std::string_view name_of(Reason reason);

/// What a limit of the planner `bounded_astar` applies to.
enum class Resource : std::uint8_t { kTime, kEnergy };
/// "time" or "energy".
[[nodiscard]] std::string_view name_of(Resource resource);

/// A planner's answer. The caller owns it, and reuses it so that planning allocates nothing.
/// Threads may share one while no planner is writing it. Its spans are valid until the next answer.
class Plan {
 public:
  [[nodiscard]] Status status() const { return status_; }
  [[nodiscard]] Reason reason() const { return reason_; }
  [[nodiscard]] bool found() const { return status_ == Status::kFound; }

  /// Legal grid steps from the start to the goal; empty unless found().
  [[nodiscard]] const Path& path() const { return path_; }
  /// The cost of path() in map units; infinite unless found().
  [[nodiscard]] double cost() const { return cost_.cells() * resolution_; }
  /// The same cost, in the integers that the search added.
  [[nodiscard]] Cost exact_cost() const { return cost_; }
  /// The length of path() in map units.
  [[nodiscard]] double length() const { return path_.length() * resolution_; }
  /// How many nodes this call expanded.
  [[nodiscard]] std::int64_t expansions() const { return expansions_; }

  /// From an any-angle planner, the corners of the taut line that path() follows. Else empty.
  [[nodiscard]] std::span<const Cell> waypoints() const { return waypoints_; }
  /// The length of the line through waypoints(), in map units. Without any, length().
  [[nodiscard]] double line_length() const;
  /// What the route is scored by: line_length() where every step costs just its length, and else
  /// cost(), since only steps have weights.
  [[nodiscard]] double line_cost() const;
  /// The limits that path() had to break, most important first.
  [[nodiscard]] std::span<const Resource> broken_limits() const { return broken_limits_; }

  // These two need PlannerOptions::provisional.

  /// Whether path() was found on an earlier map or from an earlier start. It is legal now, but may
  /// not be the best, or keep the limits. With Status::kGaveUp: the reason held on an earlier map.
  /// Asking again goes on with the search.
  [[nodiscard]] bool provisional() const { return provisional_; }
  /// While the status is pending: the last route from the start, as far as it is still legal.
  /// It reaches no goal, and may be empty or have no step.
  [[nodiscard]] const Path& open_stretch() const { return open_stretch_; }

  /// Makes room for paths of up to this many corners.
  void reserve(std::size_t corners);

 private:
  friend class Planner;
  friend class ProvisionalPlanner;
  friend class Search;
  friend struct PlanAccess;

  Status status_ = Status::kInvalid;
  Reason reason_ = Reason::kNone;
  Path path_;
  Cost cost_ = Cost::infinite();
  double resolution_ = 1;
  std::int64_t expansions_ = 0;
  std::vector<Cell> waypoints_;
  std::vector<Resource> broken_limits_;
  Path open_stretch_;
  bool provisional_ = false;
};

}  // namespace veer
