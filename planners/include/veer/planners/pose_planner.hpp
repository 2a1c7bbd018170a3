#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <stop_token>

#include <veer/core/cost_model.hpp>
#include <veer/core/trajectory.hpp>
#include <veer/fields/footprint.hpp>
#include <veer/planners/drive.hpp>
#include <veer/planners/request.hpp>

namespace veer {

/// Settings for a PosePlanner. Lengths are in map units.
struct PoseOptions {
  Footprint footprint = Footprint::disc(0.2);
  /// It reads the base, the turning radius, the top speeds, and whether the base may reverse.
  DriveLimits limits{};
  double margin = 0;   ///< The least gap between the footprint and an obstacle's cell.
  double cushion = 0;  ///< Motions that come within this much more cost extra.
  /// For the ground under the body's origin. It must have eight moves and no turn penalty.
  CostModel costs{};
  double reverse_weight = 2;  ///< What reversing costs, in times its length: 1 to 1000.
  double gear_change = 0.5;   ///< What a change between forwards and backwards costs.
  /// The most states that a search may hold, up to 2^28. The memory is reserved at construction,
  /// and a search that needs more gives up with Reason::kCapacity.
  std::size_t capacity = std::size_t{1} << 20;
};

/// One question for a PosePlanner, in the world. Asking it again resumes or improves the search.
struct PoseRequest {
  Pose start;
  Pose goal;
  /// How far from the goal the trajectory may end, where ending on it is not possible or is dear.
  double tolerance = 0;
  double heading_tolerance = 0;  ///< The same for the heading. From π on, any heading will do.
  Budget budget{};
  std::stop_token stop{};
};

/// A PosePlanner's answer. The caller owns it, and reuses it so that planning allocates nothing.
class PosePlan {
 public:
  [[nodiscard]] Status status() const { return status_; }
  [[nodiscard]] Reason reason() const { return reason_; }
  [[nodiscard]] bool found() const { return status_ == Status::kFound; }

  /// From the start itself, with poses at most a cell apart; empty unless found().
  [[nodiscard]] const Trajectory& trajectory() const { return trajectory_; }
  /// In map units; infinite unless found().
  [[nodiscard]] double cost() const { return cost_; }
  /// cost() is at most this many times the least that the lattice allows. At 1, it is the least.
  [[nodiscard]] double bound() const { return bound_; }
  /// Whether asking again may lower cost() or bound().
  [[nodiscard]] bool improvable() const { return improvable_; }
  /// How many states and tiles this call expanded.
  [[nodiscard]] std::int64_t expansions() const { return expansions_; }

  /// Makes room for trajectories of up to this many poses.
  void reserve(std::size_t poses) { trajectory_.reserve(poses); }

 private:
  friend struct PosePlanAccess;

  Status status_ = Status::kInvalid;
  Reason reason_ = Reason::kNone;
  Trajectory trajectory_;
  double cost_ = std::numeric_limits<double>::infinity();
  double bound_ = std::numeric_limits<double>::infinity();
  bool improvable_ = false;
  std::int64_t expansions_ = 0;
};

/// Finds trajectories that a body can drive, and follows its grid's changes by itself.
///
/// The footprint keeps off lethal cells and inside the grid, and its origin off inscribed cells.
/// The grid need not be inflated. One thread at a time may use it, and plan() counts as reading the
/// grid. docs/poses.md is the guide.
class PosePlanner {
 public:
  /// `grid` must outlive it. Throws Error if an option is out of range.
  PosePlanner(const Grid& grid, const PoseOptions& options);
  PosePlanner(PosePlanner&&) noexcept;
  PosePlanner& operator=(PosePlanner&&) noexcept;
  ~PosePlanner();

  /// Catches up with the grid, and works until it has a first trajectory, or has done a round of
  /// improving the last one, or the budget runs out. While it has a trajectory that is clear on the
  /// present map, the status is kFound. It allocates only if the grid's size or frame has changed.
  Status plan(const PoseRequest& request, PosePlan& plan);

 private:
  class Engine;
  std::unique_ptr<Engine> engine_;
};

}  // namespace veer
