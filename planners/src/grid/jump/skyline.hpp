#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include <veer/core/cell.hpp>

namespace veer {

// How far obstacles reach towards each corner of the map. A robot that has seen little has mostly
// empty map ahead, and this lets a diagonal scan stop as soon as it has passed the last obstacle.
// It only grows: a cleared cell still counts, which costs time but never an answer.
class Skyline {
 public:
  void resize(int height) {
    for (std::vector<int>& reach : reaches_) reach.assign(band_of(height) + 1, kNothing);
  }

  void add(Box obstacles) {
    for (const int dx : {-1, 1}) {
      const int furthest = dx > 0 ? obstacles.max.x : -obstacles.min.x;
      std::vector<int>& down = reaches_[corner({dx, 1})];
      for (std::size_t band = band_of(obstacles.max.y) + 1; band-- > 0 && down[band] < furthest;) {
        down[band] = furthest;
      }
      std::vector<int>& up = reaches_[corner({dx, -1})];
      for (std::size_t band = band_of(obstacles.min.y); band < up.size() && up[band] < furthest;) {
        up[band++] = furthest;
      }
    }
  }

  // True if no obstacle lies level with `cell` or beyond it on both axes, towards `diagonal`.
  [[nodiscard]] bool clear_from(Cell cell, Offset diagonal) const {
    return reaches_[corner(diagonal)][band_of(cell.y)] < cell.x * diagonal.dx;
  }

 private:
  static constexpr int kNothing = -(1 << 20);

  static std::size_t band_of(int y) { return static_cast<std::size_t>(y) / 8; }
  static std::size_t corner(Offset diagonal) {
    return (diagonal.dx > 0 ? 1U : 0U) + (diagonal.dy > 0 ? 2U : 0U);
  }

  // For each band of rows, the furthest x, in the corner's sense, in that band or beyond it.
  std::array<std::vector<int>, 4> reaches_;
};

}  // namespace veer
