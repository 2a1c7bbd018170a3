#include <exception>
#include <memory>
#include <vector>

#include <veer/gppc/entry.h>
#include <veer/planners/registry.hpp>

namespace veer {
namespace {

class CompetitionSearch {
 public:
  explicit CompetitionSearch(const gppc_patch& map) : grid_(map.width, map.height) {
    row_.reserve(kMaxGridSide);
    stamp(map);
    planner_ = make_planner("auto", grid_);
  }

  void stamp(const gppc_patch& patch) {
    row_.resize(patch.width);
    std::size_t bit = 0;
    for (int y = 0; y < patch.height; ++y) {
      for (CellCost& cost : row_) {
        cost = (patch.bitarray[bit / 8] >> (bit % 8) & 1) != 0 ? kFree : kLethal;
        ++bit;
      }
      grid_.set_row({patch.pos.x, patch.pos.y + y}, row_);
    }
  }

  gppc_path route(gppc_point start, gppc_point goal) {
    planner_->plan({.start = {start.x, start.y}, .goal = {goal.x, goal.y}}, plan_);
    corners_.clear();
    for (const Cell corner : plan_.path().corners()) {
      corners_.push_back({static_cast<uint16_t>(corner.x), static_cast<uint16_t>(corner.y)});
    }
    // The competition's validator rejects a single point, even where the start is the goal.
    if (corners_.size() == 1) corners_.push_back(goal);
    return {corners_.data(), static_cast<uint32_t>(corners_.size()), 0};
  }

 private:
  Grid grid_;
  std::unique_ptr<Planner> planner_;
  Plan plan_;
  std::vector<CellCost> row_;
  std::vector<gppc_point> corners_;
};

}  // namespace
}  // namespace veer

void gppc_preprocess_init_map(gppc_patch /*init_map*/, const char* /*preprocess_filename*/) {}

// No exception may pass into a C caller.
void* gppc_search_init(gppc_patch active_map, const char* /*preprocess_filename*/) try {
  return new veer::CompetitionSearch(active_map);
} catch (const std::exception&) {
  return nullptr;
}

void gppc_map_change(void* data, const gppc_patch* changes, uint32_t changes_length) {
  if (data == nullptr) return;
  for (const gppc_patch& patch : std::span(changes, changes_length)) {
    static_cast<veer::CompetitionSearch*>(data)->stamp(patch);
  }
}

gppc_path gppc_get_path(void* data, gppc_point start, gppc_point goal) try {
  if (data == nullptr) return {};
  return static_cast<veer::CompetitionSearch*>(data)->route(start, goal);
} catch (const std::exception&) {
  return {};
}

void gppc_free_data(void* data) { delete static_cast<veer::CompetitionSearch*>(data); }

const char* gppc_get_name() { return "Veer"; }
