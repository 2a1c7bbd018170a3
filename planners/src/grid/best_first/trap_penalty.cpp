#include "grid/best_first/trap_penalty.hpp"

#include <utility>

#include "fields/traps/traps.hpp"
#include "grid/base/upkeep.hpp"

namespace veer {
namespace {

class TrapPenalty final : public MapHeuristic {
 public:
  TrapPenalty(std::unique_ptr<MapHeuristic> inner, const StepCosts& steps, bool preallocate)
      : inner_(std::move(inner)), steps_(&steps), traps_(steps, preallocate) {}

  void reset() override {
    traps_.reset();
    if (inner_) inner_->reset();
  }

  void apply(std::span<const Change> changes) override {
    traps_.apply(changes);
    if (inner_) inner_->apply(changes);
  }

  bool prepare(Search& search) override {
    if (!make_ready(traps_, search) || (inner_ && !inner_->prepare(search))) return false;
    goal_ = search.request().goal;
    traps_.spare(search.request().start, goal_);
    return true;
  }

  [[nodiscard]] Cost estimate(Cell cell) const override {
    if (traps_.marked(cell)) return kPenalty + steps_->lower_bound(goal_ - cell);
    return inner_ ? inner_->estimate(cell) : Cost{};
  }

 private:
  static constexpr Cost kPenalty = Cost::of_cells(1e8);

  std::unique_ptr<MapHeuristic> inner_;
  const StepCosts* steps_;
  Traps traps_;
  Cell goal_;
};

}  // namespace

std::unique_ptr<MapHeuristic> with_trap_penalty(std::unique_ptr<MapHeuristic> inner,
                                                const StepCosts& steps,
                                                const PlannerOptions& options) {
  return std::make_unique<TrapPenalty>(std::move(inner), steps, options.capacity != 0);
}

}  // namespace veer
