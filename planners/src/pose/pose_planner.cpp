#include <optional>

#include <veer/core/error.hpp>
#include <veer/planners/pose_planner.hpp>

#include "pose/pose_search.hpp"

namespace veer {

// Makes the lattice again if the grid is replaced by one of another size or resolution.
class PosePlanner::Engine {
 public:
  Engine(const Grid& grid, PoseOptions options) : grid_(&grid), options_(std::move(options)) {
    search_.emplace(grid, options_);
  }

  Status plan(const PoseRequest& request, PosePlan& plan) {
    try {
      PoseSearch& search =
          search_ && search_->fits(*grid_) ? *search_ : search_.emplace(*grid_, options_);
      return search.plan(request, plan);
    } catch (const Error&) {
      PosePlanAccess::assign(plan, {Status::kInvalid, Reason::kUnsupported});
    } catch (const std::bad_alloc&) {
      search_.reset();
      PosePlanAccess::assign(plan, {Status::kGaveUp, Reason::kCapacity});
    }
    return plan.status();
  }

 private:
  const Grid* grid_;
  PoseOptions options_;
  std::optional<PoseSearch> search_;
};

PosePlanner::PosePlanner(const Grid& grid, const PoseOptions& options)
    : engine_(std::make_unique<Engine>(grid, options)) {}
PosePlanner::PosePlanner(PosePlanner&&) noexcept = default;
PosePlanner& PosePlanner::operator=(PosePlanner&&) noexcept = default;
PosePlanner::~PosePlanner() = default;

Status PosePlanner::plan(const PoseRequest& request, PosePlan& plan) {
  return engine_->plan(request, plan);
}

}  // namespace veer
