#pragma once

// Lets failed assertions show values instead of bytes.

#include <ostream>

#include <veer/core/cost.hpp>
#include <veer/core/frame.hpp>
#include <veer/planners/plan.hpp>

namespace veer {

inline std::ostream& operator<<(std::ostream& out, Cell cell) {
  return out << '(' << cell.x << ", " << cell.y << ')';
}
inline std::ostream& operator<<(std::ostream& out, Point point) {
  return out << '(' << point.x << ", " << point.y << ')';
}
inline std::ostream& operator<<(std::ostream& out, Cost cost) {
  return out << cost.cells() << " cells (" << cost.units() << " units)";
}
inline std::ostream& operator<<(std::ostream& out, Status status) { return out << name_of(status); }
inline std::ostream& operator<<(std::ostream& out, Reason reason) { return out << name_of(reason); }

}  // namespace veer
