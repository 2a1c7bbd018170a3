#include "outline.hpp"

#include <algorithm>
#include <cstdint>

#include "core/directions.hpp"

namespace veer {
namespace {

class OutlineTracer {
 public:
  OutlineTracer(const StepCosts& steps, Box box)
      : steps_(steps), box_(box), marks_(static_cast<std::size_t>(box.width()) * box.height()) {}

  std::vector<Outline> trace() {
    std::vector<Outline> outlines;
    for_each_cell(box_, [&](Cell seed) {
      if (!inside(seed) || mark(seed) != Mark::kNone) return;
      const std::vector<Cell> cells = flood(seed);
      Outline& outline = outlines.emplace_back();
      outline.cells = static_cast<int>(cells.size());
      // Every ring passes over some cell, and the seed is the first, so its ring is the outer one.
      for (const Cell cell : cells) {
        if (inside(cell - Offset{0, 1}) || mark(cell) == Mark::kPassedOver) continue;
        outline.rings.push_back(ring_over(cell));
      }
    });
    return outlines;
  }

 private:
  enum class Mark : std::uint8_t { kNone, kFlooded, kPassedOver };

  [[nodiscard]] bool inside(Cell cell) const { return box_.contains(cell) && steps_.open(cell); }
  Mark& mark(Cell cell) {
    return marks_[(cell.y - box_.min.y) * box_.width() + cell.x - box_.min.x];
  }

  std::vector<Cell> flood(Cell seed) {
    std::vector<Cell> cells{seed};
    mark(seed) = Mark::kFlooded;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      for_each_direction(kStraightDirections, [&](Direction direction) {
        const Cell next = cells[i] + kSteps[direction];
        if (!inside(next) || mark(next) != Mark::kNone) return;
        mark(next) = Mark::kFlooded;
        cells.push_back(next);
      });
    }
    return cells;
  }

  // Walks the edge of the free space with the wall on its right, and notes each corner.
  std::vector<Vertex> ring_over(Cell first) {
    constexpr Offset kFirstWay{1, 0};
    std::vector<Vertex> ring;
    Cell cell = first;
    Offset way = kFirstWay;
    do {
      if (way == kFirstWay) mark(cell) = Mark::kPassedOver;
      const Offset wall{way.dy, -way.dx};
      const Vertex ahead = Vertex::corner_of(
          cell + Offset{std::max(way.dx + wall.dx, 0), std::max(way.dy + wall.dy, 0)});
      if (!inside(cell + way)) {
        ring.push_back(ahead);
        way = wall * -1;
      } else if (inside(cell + way + wall)) {
        ring.push_back(ahead);
        cell = cell + way + wall;
        way = wall;
      } else {
        cell = cell + way;
      }
    } while (cell != first || way != kFirstWay);
    return ring;
  }

  const StepCosts& steps_;
  Box box_;
  std::vector<Mark> marks_;
};

}  // namespace

std::optional<Cell> find_pinch(const StepCosts& steps, Box box) {
  const Cell middle = box.min + Offset{box.width() / 2, box.height() / 2};
  std::optional<Cell> nearest;
  for_each_cell({box.min + Offset{1, 1}, box.max}, [&](Cell cell) {
    const bool open = steps.open(cell);
    const bool pinch = steps.open(cell - Offset{1, 0}) != open &&
                       steps.open(cell - Offset{0, 1}) != open &&
                       steps.open(cell - Offset{1, 1}) == open;
    if (pinch && (!nearest || steps_in(cell - middle) < steps_in(*nearest - middle)))
      nearest = cell;
  });
  return nearest;
}

std::vector<Outline> outlines_of(const StepCosts& steps, Box box) {
  return OutlineTracer(steps, box).trace();
}

}  // namespace veer
