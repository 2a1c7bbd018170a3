#include "mapping/evidence.hpp"

#include <string>
#include <utility>

#include "core/option_checks.hpp"

namespace veer {
namespace {

constexpr double kLogOddsStep = 0.05;
constexpr double kLongestSpan = 1e7;  // Seconds; it fits in a count of hundredths.

int log_odds_steps(const std::string& name, double value, int sign) {
  require_option(value * sign >= kLogOddsStep && value * sign <= 6, "mapping." + name,
                 sign > 0 ? "from 0.05 to 6" : "from -6 to -0.05");
  return static_cast<int>(std::lround(value / kLogOddsStep));
}

std::size_t cells_in(Box box) { return static_cast<std::size_t>(box.width()) * box.height(); }

}  // namespace

Evidence::Evidence(Box bounds, const LaserMapOptions& options)
    : bounds_(bounds),
      hit_(log_odds_steps("hit", options.hit, 1)),
      miss_(log_odds_steps("miss", options.miss, -1)),
      least_(log_odds_steps("least", options.least, -1)),
      most_(log_odds_steps("most", options.most, 1)),
      cells_(cells_in(bounds)) {
  require_option(options.forget_after > 0, "mapping.forget_after", "above 0");
  if (options.forget_after < kLongestSpan) {
    lifetime_ = static_cast<Centiseconds>(std::ceil(options.forget_after * 100));
  }
  marked_.reserve(cells_.size());
}

void Evidence::begin_scan(double time) {
  // Untouched cells hold scan 0.
  if (++scan_ == 0) ++scan_;
  // A clock that was set back, or that has only now been read, ages nothing.
  const double hundredths = std::round((time - time_) * 100);
  if (hundredths >= 0 && hundredths < kLongestSpan * 100) {
    now_ += static_cast<Centiseconds>(hundredths);
    time_ += hundredths / 100;
  } else {
    time_ = time;
  }
}

bool Evidence::hit(Cell cell) {
  Tally& tally = cells_[index_of(cell)];
  const bool changed = add(tally, hit_);
  tally.hit_at = now_;
  if (tally.odds > 0 && !std::exchange(tally.listed, true)) marked_.push_back(cell);
  return changed;
}

void Evidence::grow(Box bounds, Offset shift) {
  marked_.reserve(cells_in(bounds));
  const std::vector<Tally> old = std::exchange(cells_, std::vector<Tally>(cells_in(bounds)));
  const Box old_bounds = std::exchange(bounds_, bounds);
  auto tally = old.begin();
  for_each_cell(old_bounds, [&](Cell cell) { cells_[index_of(cell + shift)] = *tally++; });
  for (Cell& cell : marked_) cell = cell + shift;
}

}  // namespace veer
