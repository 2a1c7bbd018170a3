#pragma once

#include <compare>
#include <cstdint>
#include <limits>

namespace veer {

/// The cost of travel, as a whole number of units, so that equal costs compare equal on every
/// machine. kStraightStep is one cell of free, plain ground. A plain value.
class Cost {
 public:
  constexpr Cost() = default;
  constexpr explicit Cost(std::int64_t units) : units_(units) {}

  /// Dearer than any route. A few of these may be added without overflow.
  [[nodiscard]] static constexpr Cost infinite() { return Cost(std::int64_t{1} << 60); }
  /// The nearest cost to `cells` straight steps; infinite() if that is out of range.
  [[nodiscard]] static constexpr Cost of_cells(double cells) {
    const double units = cells * kUnitsPerCell;
    if (!(units < static_cast<double>(infinite().units_))) return infinite();
    return Cost(static_cast<std::int64_t>(units < 0 ? units - 0.5 : units + 0.5));
  }

  [[nodiscard]] constexpr std::int64_t units() const { return units_; }
  [[nodiscard]] constexpr bool finite() const { return units_ < infinite().units_; }
  /// In straight steps. Multiply by a grid's resolution for map units.
  [[nodiscard]] constexpr double cells() const {
    return finite() ? static_cast<double>(units_) / kUnitsPerCell
                    : std::numeric_limits<double>::infinity();
  }

  friend constexpr auto operator<=>(Cost, Cost) = default;
  friend constexpr bool operator<(Cost a, Cost b) { return a.units_ < b.units_; }
  friend constexpr Cost operator+(Cost a, Cost b) { return Cost(a.units_ + b.units_); }
  friend constexpr Cost operator-(Cost a, Cost b) { return Cost(a.units_ - b.units_); }
  friend constexpr Cost operator*(Cost a, std::int64_t times) { return Cost(a.units_ * times); }
  constexpr Cost& operator+=(Cost other) { return *this = *this + other; }
  constexpr Cost& operator-=(Cost other) { return *this = *this - other; }

 private:
  static constexpr double kUnitsPerCell = 2378.0 * 252;

  std::int64_t units_ = 0;
};

/// The steps on free, plain ground. 3363 / 2378 is √2 to seven digits, and the factor 252 makes
/// graded steps whole numbers.
inline constexpr Cost kStraightStep{std::int64_t{2378} * 252};
inline constexpr Cost kDiagonalStep{std::int64_t{3363} * 252};

}  // namespace veer
