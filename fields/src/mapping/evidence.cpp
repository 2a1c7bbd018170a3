#include "fields/mapping/evidence.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "core/option_checks.hpp"

namespace veer::mapping {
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
      odds_(cells_in(bounds)),
      marks_(cells_in(bounds)),
      settled_(bounds),
      unsettled_(bounds),
      marked_(bounds) {
  require_option(options.forget_after > 0, "mapping.forget_after", "above 0");
  if (options.forget_after < kLongestSpan) {
    lifetime_ = static_cast<Centiseconds>(std::ceil(options.forget_after * 100));
  }
}

void Evidence::set_time(double time) {
  // Sensors' stamps interleave. A clock that was set back, or has only now been read, ages nothing.
  constexpr double kInterleaved = -100;
  const double hundredths = std::round((time - time_) * 100);
  if (hundredths >= 0 && hundredths < kLongestSpan * 100) {
    now_ += static_cast<Centiseconds>(hundredths);
    time_ += hundredths / 100;
  } else if (!(hundredths < 0 && hundredths > kInterleaved)) {
    time_ = time;
  }
}

void Evidence::hit(Cell cell, Mark mark) {
  Mark& kept = marks_[index_of(cell)];
  if (marked_.test(cell)) mark.owners |= kept.owners;
  mark.hit_at = now_;
  mark.misses = 0;
  kept = mark;
  marked_.set(cell);
  add(cell, hit_);
}

void Evidence::miss(Cell cell) {
  add(cell, miss_);
  if (!marked_.test(cell)) return;
  std::uint8_t& misses = marks_[index_of(cell)].misses;
  if (misses < UINT8_MAX) ++misses;
  if (settled_.test(cell)) marked_.reset(cell);
}

void Evidence::add(Cell cell, int odds) {
  const int sum = std::clamp(odds_[index_of(cell)] + odds, least_, most_);
  set_odds(cell, sum == 0 ? -1 : sum);
}

void Evidence::set_odds(Cell cell, int odds) {
  odds_[index_of(cell)] = static_cast<std::int8_t>(odds);
  settled_.assign(cell, odds == least_);
  unsettled_.assign(cell, odds != least_ && odds != 0);
}

void Evidence::erase(Cell cell) {
  set_odds(cell, 0);
  marked_.reset(cell);
}

Evidence::Lifted Evidence::lift(Cell cell) {
  const Lifted lifted{mark(cell), odds_[index_of(cell)]};
  erase(cell);
  return lifted;
}

void Evidence::put(Cell cell, const Lifted& lifted) {
  marks_[index_of(cell)] = lifted.mark;
  set_odds(cell, std::max(odds_[index_of(cell)], lifted.odds));
  marked_.set(cell);
}

void Evidence::grow(Box bounds, Offset shift) {
  const std::vector<std::int8_t> odds =
      std::exchange(odds_, std::vector<std::int8_t>(cells_in(bounds)));
  const std::vector<Mark> marks = std::exchange(marks_, std::vector<Mark>(cells_in(bounds)));
  const BitPlane marked = std::exchange(marked_, BitPlane(bounds));
  settled_ = unsettled_ = BitPlane(bounds);
  std::size_t old = 0;
  for_each_cell(std::exchange(bounds_, bounds), [&](Cell cell) {
    marks_[index_of(cell + shift)] = marks[old];
    marked_.assign(cell + shift, marked.test(cell));
    set_odds(cell + shift, odds[old++]);
  });
}

void Evidence::archive(Archive& archive) {
  archive(now_, time_, settled_, unsettled_, marked_);
  if (archive.restoring()) {
    for_each_cell(bounds_, [&](Cell cell) {
      odds_[index_of(cell)] = static_cast<std::int8_t>(settled_.test(cell) ? least_ : 0);
    });
  }
  unsettled_.for_each_set(bounds_, [&](Cell cell) { archive(odds_[index_of(cell)]); });
  marked_.for_each_set(bounds_, [&](Cell cell) { archive(marks_[index_of(cell)]); });
}

}  // namespace veer::mapping
