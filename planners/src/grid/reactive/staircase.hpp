#pragma once

#include <cstdint>
#include <cstdlib>

#include <veer/core/cell.hpp>

namespace veer {

// The cells nearest a straight line, joined by straight steps only, so that it suits every move
// model and no wall crosses it unnoticed. They are numbered from 0 to steps().
class Staircase {
 public:
  Staircase() = default;
  Staircase(Cell from, Cell to) : from_(from), span_(to - from) {}

  [[nodiscard]] int steps() const { return straight_steps_in(span_); }
  // Needs steps() > 0.
  [[nodiscard]] Cell at(int index) const {
    const int across =
        static_cast<int>((std::int64_t{index} * std::abs(span_.dx) + steps() / 2) / steps());
    const Offset sign = unit_step(span_);
    return from_ + Offset{sign.dx * across, sign.dy * (index - across)};
  }
  // -1 if `cell` is not on it.
  [[nodiscard]] int index_of(Cell cell) const {
    const int index = straight_steps_in(cell - from_);
    return index <= steps() && at(index) == cell ? index : -1;
  }

 private:
  static int straight_steps_in(Offset span) { return std::abs(span.dx) + std::abs(span.dy); }

  Cell from_;
  Offset span_;
};

}  // namespace veer
