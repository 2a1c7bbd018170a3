#include "replay/descent_view.hpp"

#include <algorithm>
#include <cmath>

namespace veer {

Shade potential_shade(const DescentLog& log, Box map, Cell cell) {
  constexpr double kTopStep = kFineShades - 2;
  const double height = log.potential(cell);
  if (std::isinf(height)) return 0;
  const double share = height / std::hypot(map.width(), map.height());
  return static_cast<Shade>(1 + std::min(share * kTopStep, kTopStep));
}

PackedDescent pack_descent(const DescentLog& log, std::size_t bytes) {
  PackedDescent packed{.minima = pack_cells(log.minima), .walk_count = log.walk_count};
  packed.bytes = 80 + packed.minima.size();
  for (const bool escaped : {true, false}) {
    for (const EscapeWalk& walk : log.walks) {
      if (walk.escaped != escaped || packed.bytes > bytes) continue;
      std::vector<std::string>& list = escaped ? packed.escapes : packed.failures;
      packed.bytes += 5 + list.emplace_back(pack_cells(walk.path.corners())).size();
    }
  }
  return packed;
}

}  // namespace veer
