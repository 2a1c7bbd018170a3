#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include <veer/core/grid.hpp>
#include <veer/core/path.hpp>

namespace veer::bench {

// A cost in cells; absent if there is no route.
using Answer = std::optional<double>;

// Something that keeps a map of its own and answers queries on it.
class Contender {
 public:
  virtual ~Contender() = default;

  virtual void write(std::span<const Change> changes) = 0;
  virtual void write_row(Cell first, std::span<const CellCost> costs) = 0;
  virtual Answer plan(Cell start, Cell goal) = 0;
  // The same query from an agent that took the first step of the last route.
  virtual Answer plan_on(Cell start, Cell goal) { return plan(start, goal); }
  [[nodiscard]] virtual Cell next_cell() const = 0;
  [[nodiscard]] virtual Path route() const = 0;
  // Of the last query, if it counts them.
  [[nodiscard]] virtual std::int64_t expansions() const { return 0; }
};

enum class MapWill : bool { kStay, kChange };

// Unknown cells block, as in the weighted workloads; the other maps have none.
using MakeContender = std::function<std::unique_ptr<Contender>(const Grid&, MapWill)>;

MakeContender veer_contender(const std::string& planner);
// Boost.Graph's A*, used as its manual shows: the yardstick of every speed-up.
MakeContender boost_contender();

}  // namespace veer::bench
