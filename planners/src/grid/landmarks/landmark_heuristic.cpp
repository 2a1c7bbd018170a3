#include "grid/landmarks/landmark_heuristic.hpp"

#include "grid/landmarks/landmarks.hpp"

namespace veer {
namespace {

// Builds its landmarks at the first query. After a change has dropped them, it waits until searches
// without them have cost as much as building them again would.
class LandmarkHeuristic final : public MapHeuristic {
 public:
  LandmarkHeuristic(const StepCosts& steps, const PlannerOptions& options)
      : steps_(&steps),
        around_(steps),
        scratch_(options.capacity),
        landmarks_(steps, around_, scratch_, options.cache_bytes) {}

  void reset() override {
    around_.reset();
    scratch_.labels.resize(steps_->grid().cells().size());
    landmarks_.reset();
    estimates_to_wait_ = 0;
    rows_read_ = 0;
  }
  void apply(std::span<const Change> changes) override {
    around_.apply(changes);
    if (!landmarks_.apply(changes) || building_) postpone();
  }

  bool prepare(Search& search) override {
    for (; rows_read_ < steps_->grid().height(); ++rows_read_, search.count_work(1)) {
      if (!search.may_work()) return false;
      around_.read_rows(rows_read_, rows_read_ + 1);
    }
    while (estimates_to_wait_ <= 0 && landmarks_.count() < landmarks_.room()) {
      const Progress progress = landmarks_.add(search);
      building_ = progress == Progress::kPaused;
      if (building_) return false;
      if (progress == Progress::kOverflowed) postpone();
    }
    bound_ = landmarks_.bound_from(search.request().goal, search.request().start);
    return true;
  }

  [[nodiscard]] Cost estimate(Cell cell) const override {
    --estimates_to_wait_;
    return bound_(steps_->grid().index_of(cell));
  }

 private:
  void postpone() {
    estimates_to_wait_ = landmarks_.room() * std::ssize(steps_->grid().cells());
    building_ = false;
  }

  const StepCosts* steps_;
  Neighbourhoods around_;
  CellWorkspace scratch_;
  Landmarks landmarks_;
  LandmarkBound bound_;
  mutable std::int64_t estimates_to_wait_ = 0;
  int rows_read_ = 0;
  bool building_ = false;
};

}  // namespace

std::unique_ptr<MapHeuristic> make_landmark_heuristic(const StepCosts& steps,
                                                      const PlannerOptions& options) {
  return std::make_unique<LandmarkHeuristic>(steps, options);
}

}  // namespace veer
