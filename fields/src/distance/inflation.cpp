// Inflation by exact distances. Around the cells that became or ceased to be lethal, the margin is
// computed again from the source alone, so no order of edits can leave a trace.

#include <algorithm>
#include <atomic>
#include <cmath>
#include <vector>

#include <veer/core/change_cursor.hpp>
#include <veer/core/error.hpp>
#include <veer/fields/inflation.hpp>

#include "core/option_checks.hpp"
#include "distance/dirty_boxes.hpp"
#include "fields/distance/distance_sweep.hpp"

namespace veer {
namespace {

constexpr int kWidestMargin = 4096;
// So that 0.55 / 0.05 is 11 cells, whichever way it rounds.
constexpr double kMarginTolerance = 1e-9;

const InflationOptions& checked_inflation(const InflationOptions& options) {
  require_not_negative("inflation.robot_radius", options.robot_radius);
  require_not_negative("inflation.radius", options.radius);
  require_not_negative("inflation.decay", options.decay);
  return options;
}

int margin_reach(const InflationOptions& options, const Grid& grid) {
  const double cells = std::ceil(options.radius / grid.frame().resolution() - kMarginTolerance);
  const double reach = std::min(cells, std::ceil(std::hypot(grid.width(), grid.height())));
  if (reach > kWidestMargin) throw Error("inflation.radius must be at most 4096 cells");
  return static_cast<int>(reach);
}

// Indexed by squared distance, with a last entry for all that is out of reach.
std::vector<CellCost> margin_table(const InflationOptions& options, double resolution, int reach) {
  std::vector<CellCost> table(static_cast<std::size_t>(reach * reach) + 2, kFree);
  for (int square = 0; square <= reach * reach; ++square) {
    const double beyond = std::sqrt(square) * resolution - options.robot_radius;
    table[square] = beyond <= kMarginTolerance
                        ? kInscribed
                        : static_cast<CellCost>(kMaxGraded * std::exp(-options.decay * beyond));
  }
  return table;
}

constexpr CellCost with_margin(CellCost own, CellCost margin) {
  const CellCost higher = std::max(own, margin);
  return own == kUnknown && margin == kInscribed ? kInscribed : higher;
}

bool same_but_for_costs(const Grid& a, const Grid& b) {
  return a.bounds() == b.bounds() && a.frame() == b.frame() &&
         std::ranges::equal(a.terrain(), b.terrain()) &&
         std::ranges::equal(a.altitude(), b.altitude());
}

}  // namespace

class Inflation::Layer {
 public:
  Layer(const Grid& source, const InflationOptions& options)
      : source_(source), options_(checked_inflation(options)), cursor_(source), result_(source) {
    fit_to_source();
    inflate(source_.bounds());
  }

  void update() {
    if (cursor_.must_rebuild()) {
      rebuild();
      return;
    }
    // Margins come first, so that no cell is published with a stale one.
    ChangeCursor again = cursor_;
    while (!cursor_.caught_up()) {
      const Change change = cursor_.next();
      if (change.before == kLethal || change.after == kLethal) dirty_.add(change.cell);
    }
    dirty_.drain([&](Box box) {
      prefetch(box);
      inflate(box);
    });
    while (!again.caught_up()) {
      const Cell cell = again.next().cell;
      result_.set(cell, with_margin(source_.at(cell), margins_[source_.index_of(cell)]));
    }
  }

  [[nodiscard]] const Grid& result() const { return result_; }

 private:
  void rebuild() {
    if (!same_but_for_costs(source_, result_)) {
      fit_to_source();
      result_ = source_;
    }
    inflate(source_.bounds());
    cursor_.skip_all();
  }

  void fit_to_source() {
    const int reach = margin_reach(options_, source_);
    table_ = margin_table(options_, source_.frame().resolution(), reach);
    sweep_ = DistanceSweep(reach);
    sweep_.reserve(source_, band_height());
    dirty_ = DirtyBoxes(source_.bounds(), reach);
    margins_.resize(source_.cells().size());
    row_.resize(static_cast<std::size_t>(source_.width()));
  }

  // A small box takes a line or two from each of many rows, which the processor does not foresee.
  void prefetch(Box box) const {
    constexpr int kCacheLine = 64;
    if (box.width() > 4 * kCacheLine) return;
    const auto fetch = [&](const CellCost* layer, Box part) {
      part = part.clipped(source_.bounds());
      for (int y = part.min.y; y <= part.max.y; ++y) {
        for (int x = part.min.x; x < part.max.x + kCacheLine; x += kCacheLine) {
          __builtin_prefetch(layer + source_.index_of({std::min(x, part.max.x), y}));
          // GCC drops a loop that only prefetches.
          std::atomic_signal_fence(std::memory_order_seq_cst);
        }
      }
    };
    fetch(source_.cells().data(), box.padded(sweep_.reach()));
    fetch(margins_.data(), box);
    fetch(result_.cells().data(), box);
  }

  // Bands keep the sweep's memory in the cache.
  [[nodiscard]] int band_height() const { return std::max(128, 8 * sweep_.reach()); }

  void inflate(Box box) {
    for (int y = box.min.y; y <= box.max.y; y += band_height()) {
      sweep_.begin(source_, box.clipped({{box.min.x, y}, {box.max.x, y + band_height() - 1}}));
      while (!sweep_.done()) {
        if (const auto row = sweep_.step()) publish(*row);
      }
    }
  }

  void publish(DistanceSweep::Row row) {
    const std::size_t first = source_.index_of(row.first);
    const std::size_t count = row.squares.size();
    const CellCost* const table = table_.data();
    const CellCost* const own = &source_.cells()[first];
    CellCost* const margins = &margins_[first];
    CellCost* const costs = row_.data();
    for (std::size_t i = 0; i < count; ++i) margins[i] = table[row.squares[i]];
    for (std::size_t i = 0; i < count; ++i) costs[i] = with_margin(own[i], margins[i]);
    result_.set_row(row.first, {costs, count});
  }

  const Grid& source_;
  InflationOptions options_;
  ChangeCursor cursor_;
  Grid result_;
  std::vector<CellCost> table_;
  DistanceSweep sweep_;
  DirtyBoxes dirty_;
  std::vector<CellCost> margins_;  // Kept, so that a change which moves no obstacle is one write.
  std::vector<CellCost> row_;
};

Inflation::Inflation(const Grid& source, const InflationOptions& options)
    : layer_(std::make_unique<Layer>(source, options)) {}
Inflation::Inflation(Inflation&&) noexcept = default;
Inflation& Inflation::operator=(Inflation&&) noexcept = default;
Inflation::~Inflation() = default;

void Inflation::update() { layer_->update(); }

const Grid& Inflation::grid() const { return layer_->result(); }

}  // namespace veer
