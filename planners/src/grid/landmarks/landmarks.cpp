#include "grid/landmarks/landmarks.hpp"

#include <limits>
#include <utility>

#include "search/flat_space.hpp"

namespace veer {
namespace {

Cost rounded_to_unit(Cost cost) { return cost - Cost(cost.units() % LandmarkBound::kUnit.units()); }

Cost two_way_step(const StepCosts& steps, Cell a, Cell b) {
  return rounded_to_unit(std::min(steps.step(a, b), steps.step(b, a)));
}

}  // namespace

// Dijkstra's algorithm under the two-way prices. Its keys are halved four times, which makes the
// buckets about a step wide: wide enough to be long, and too narrow to hold a cell and its
// successor.
class Landmarks::Flood {
 public:
  static constexpr bool kPreparation = true;
  static constexpr int kKeyShift = 4;
  static constexpr Cost kLargestKey{CellLabels::kLargest.units() >> (kKeyShift + 1)};

  Flood(const StepCosts& steps, Neighbourhoods& around, CellLabels& labels)
      : steps_(steps), around_(around), labels_(labels), flat_(is_flat(steps.model())) {
    for (int cost = 0; cost < 256; ++cost) {
      for (const bool diagonal : {false, true}) {
        prices_[diagonal ? 1 : 0][cost] =
            rounded_to_unit(steps.onto(static_cast<CellCost>(cost), diagonal));
      }
    }
  }

  bool close(PackedCell state) { return labels_.close(steps_.grid().index_of(state.cell())); }
  static bool is_goal(PackedCell /*state*/) { return false; }

  void expand(PackedCell state, BucketQueue<PackedCell>& open) {
    const Cell cell = state.cell();
    const std::size_t index = steps_.grid().index_of(cell);
    const CellCost* const here = &steps_.grid().cells()[index];
    const Cost cost = labels_.cost(index);
    const auto cost_of = [&](Direction direction) {
      if (!flat_) {
        return std::min(cost + two_way_step(steps_, cell, cell + kSteps[direction]),
                        CellLabels::kLargest);
      }
      const auto& prices = prices_[direction / 4];
      return cost + std::min(prices[*here], prices[here[around_.stride(direction)]]);
    };
    relax_steps(around_, labels_, cell, index, cost_of, [&](Cell next, std::size_t, Cost total) {
      open.push(Cost(total.units() >> kKeyShift), PackedCell(next));
    });
  }

 private:
  const StepCosts& steps_;
  Neighbourhoods& around_;
  CellLabels& labels_;
  bool flat_;
  std::array<std::array<Cost, 256>, 2> prices_{};
};

Landmarks::Landmarks(const StepCosts& steps, Neighbourhoods& around, CellWorkspace& scratch,
                     std::size_t cache_bytes)
    : steps_(&steps), around_(&around), scratch_(&scratch), cache_bytes_(cache_bytes) {}

void Landmarks::reset() {
  const std::size_t cells = steps_->grid().cells().size();
  count_ = 0;
  room_ =
      static_cast<int>(std::min<std::size_t>(kMost, cache_bytes_ / (cells * sizeof(std::int32_t))));
  stage_ = Stage::kIdle;
  tables_.resize(room_ * cells);
}

bool Landmarks::apply(std::span<const Change> changes) {
  abandon();
  if (count_ == 0) return true;
  const auto harmless = [&](const Change& change) {
    return !(steps_->straight_onto(change.after) < steps_->straight_onto(change.before)) ||
           consistent_around(change.cell);
  };
  if (!std::ranges::all_of(changes, harmless)) count_ = 0;
  return count_ > 0;
}

// Checks the steps that enter or leave `cell`, and the diagonals that pass it.
bool Landmarks::consistent_around(Cell cell) const {
  const Grid& grid = steps_->grid();
  const auto consistent = [&](Cell a, Cell b) {
    if (!steps_->step(a, b).finite()) return true;
    const Cost step = two_way_step(*steps_, a, b);
    for (int landmark = 0; landmark < count_; ++landmark) {
      const std::int32_t* const distances = table(landmark);
      const int apart = std::abs(distances[grid.index_of(a)] - distances[grid.index_of(b)]);
      if (step < LandmarkBound::kUnit * apart) return false;
    }
    return true;
  };
  for (Direction way = 0; way < 4; ++way) {
    if (!consistent(cell, cell + kSteps[way]) || !consistent(cell, cell + kSteps[4 + way]) ||
        !consistent(cell + kSteps[way], cell + kSteps[(way + 1) % 4])) {
      return false;
    }
  }
  return true;
}

// Good landmarks lie behind the ends of queries, so at the rim of the map and far apart.
Cell Landmarks::next_site(const Request& request) const {
  if (count_ > 0 && steps_->open(remotest_)) return remotest_;
  const Cell centre{steps_->grid().width() / 2, steps_->grid().height() / 2};
  const bool goal_is_outer =
      steps_->lower_bound(request.start - centre) < steps_->lower_bound(request.goal - centre);
  return goal_is_outer && steps_->open(request.goal) ? request.goal : request.start;
}

Progress Landmarks::add(Search& search) {
  CellLabels& labels = scratch_->labels;
  if (stage_ == Stage::kIdle) {
    labels.restart();
    stage_ = Stage::kWiping;
  }
  if (stage_ == Stage::kWiping) {
    if (!labels.ready(search)) return Progress::kPaused;
    const Cell site = next_site(search.request());
    labels.open_root(steps_->grid().index_of(site));
    scratch_->loop.restart().push(Cost{}, PackedCell(site));
    stage_ = Stage::kFlooding;
  }
  if (stage_ == Stage::kFlooding) {
    Flood flood(*steps_, *around_, labels);
    const Progress progress = scratch_->loop.run(flood, search);
    if (progress == Progress::kOverflowed) abandon();
    if (progress != Progress::kExhausted) return progress;
    stage_ = Stage::kCopying;
    copied_rows_ = 0;
    remoteness_ = 0;
  }
  if (!copy_distances(search)) return Progress::kPaused;
  stage_ = Stage::kIdle;
  ++count_;
  return Progress::kFound;
}

// Cells out of the landmark's reach all get 0, which bounds nothing between them.
bool Landmarks::copy_distances(Search& search) {
  constexpr std::int64_t kFurthest = std::numeric_limits<std::int32_t>::max();
  constexpr int kCellsPerUnit = 4;
  const Grid& grid = steps_->grid();
  const CellLabels& labels = scratch_->labels;
  std::int32_t* const distances = &tables_[count_ * grid.cells().size()];
  for (; copied_rows_ < grid.height(); ++copied_rows_) {
    if (!search.may_work()) return false;
    search.count_work(1 + grid.width() / kCellsPerUnit);
    for (int x = 0; x < grid.width(); ++x) {
      const std::size_t index = grid.index_of({x, copied_rows_});
      const std::int64_t units = labels.reached(index) ? labels.cost(index).units() : 0;
      std::int32_t nearest = distances[index] =
          static_cast<std::int32_t>(std::min(units / LandmarkBound::kUnit.units(), kFurthest));
      for (int other = 0; other < count_ && nearest > remoteness_; ++other) {
        nearest = std::min(nearest, table(other)[index]);
      }
      if (nearest <= remoteness_) continue;
      remoteness_ = nearest;
      remotest_ = {x, copied_rows_};
    }
  }
  return true;
}

LandmarkBound Landmarks::bound_from(Cell cell, Cell other) const {
  if (count_ == 0) return {};
  const std::size_t here = steps_->grid().index_of(cell);
  const std::size_t there = steps_->grid().index_of(other);
  std::array<std::pair<int, int>, kMost> ranked{};
  for (int i = 0; i < kMost; ++i) {
    ranked[i] = {i < count_ ? -std::abs(table(i)[here] - table(i)[there]) : 1, i % count_};
  }
  std::ranges::sort(ranked);
  LandmarkBound bound;
  for (std::size_t i = 0; i < LandmarkBound::kUsed; ++i) {
    bound.tables_[i] = table(ranked[i].second);
    bound.own_[i] = bound.tables_[i][here];
  }
  return bound;
}

}  // namespace veer
