#pragma once

// In this folder, lengths are in cells, along the grid's axes, and whole coordinates are centres.

#include <algorithm>
#include <array>
#include <cstddef>
#include <initializer_list>
#include <optional>
#include <span>

#include "planners/vehicle/arc.hpp"

namespace veer::lattice {

inline Cell cell_under(Point point) {
  return {static_cast<int>(std::floor(point.x + 0.5)), static_cast<int>(std::floor(point.y + 0.5))};
}
constexpr Point centre_of(Cell cell) {
  return {static_cast<double>(cell.x), static_cast<double>(cell.y)};
}

// A few arcs, one after another.
template <std::size_t kMostArcs>
class Arcs {
 public:
  Arcs() = default;
  Arcs(std::initializer_list<Arc> arcs) { append({arcs.begin(), arcs.size()}); }

  [[nodiscard]] std::span<const Arc> arcs() const { return {arcs_.data(), count_}; }

  // Those that are only rounding are left out.
  void append(Arc arc) {
    if (arc.sweep(1) > 1e-7) arcs_[count_++] = arc;
  }
  void append(std::span<const Arc> arcs) {
    for (const Arc arc : arcs) append(arc);
  }

  [[nodiscard]] double length() const {
    double sum = 0;
    for (const Arc arc : arcs()) sum += arc.length();
    return sum;
  }
  [[nodiscard]] double turning() const {
    double sum = 0;
    for (const Arc arc : arcs()) sum += std::abs(arc.turn);
    return sum;
  }
  // The first gear that is forward or reverse.
  [[nodiscard]] std::optional<Gear> direction() const {
    for (const Arc arc : arcs()) {
      if (arc.gear() == Gear::kForward || arc.gear() == Gear::kReverse) return arc.gear();
    }
    return std::nullopt;
  }
  [[nodiscard]] Pose end_from(Pose pose) const {
    for (const Arc arc : arcs()) pose = after(pose, arc);
    return pose;
  }
  // The same way, from its end back to its start.
  [[nodiscard]] Arcs undone() const {
    Arcs back;
    for (std::size_t i = count_; i > 0; --i) back.append(arcs_[i - 1] * -1);
    return back;
  }

 private:
  std::array<Arc, kMostArcs> arcs_;
  std::size_t count_ = 0;
};

// One with no change between forwards and backwards.
using Curve = Arcs<3>;

// Calls `step(from, to)` for each of the grid steps that follow the origin along `curve`, for as
// long as it returns true. Returns whether it always did.
template <class Step>
bool for_each_step(Pose pose, const Curve& curve, Step&& step) {
  Cell taken = cell_under(pose.position());
  Cell held = taken;  // It is skipped if the next one is beside `taken` too.
  for (const Arc arc : curve.arcs()) {
    const int strides = static_cast<int>(std::ceil(arc.length() * 1.01));
    if (strides > 0) {
      Point at = pose.position();
      Point stride = after(pose, arc, 1.0 / strides).position() - at;
      const Point bend = unit_at(arc.turn / strides);
      for (int i = 0; i < strides; ++i) {
        at = at + stride;
        stride = {bend.x * stride.x - bend.y * stride.y, bend.y * stride.x + bend.x * stride.y};
        const Cell cell = cell_under(at);
        if (steps_in(cell - taken) > 1) {
          if (!step(taken, held)) return false;
          taken = held;
        }
        held = cell;
      }
    }
    pose = after(pose, arc);
  }
  return held == taken || step(taken, held);
}

}  // namespace veer::lattice
