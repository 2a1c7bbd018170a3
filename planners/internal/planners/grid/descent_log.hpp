#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

#include <veer/planners/planner.hpp>

namespace veer {

// A random motion away from a local minimum.
struct EscapeWalk {
  Path path;
  bool escaped = false;  // It, or the descent after it, got below that minimum.
};

// What `potential_field` did in its latest search, for display.
struct DescentLog {
  static constexpr std::size_t kMostWalks = 2000;

  std::int64_t search = 0;  // Counts them, from 1.
  std::vector<Cell> minima{};
  std::vector<EscapeWalk> walks{};  // The first of them.
  std::int64_t walk_count = 0;
  // The height of a cell now, in cells; infinite if it is closed. Valid while the planner lives.
  std::function<double(Cell)> potential{};
};

// A planner that can keep a DescentLog, or has one inside that may.
class LogsDescent {
 public:
  virtual ~LogsDescent() = default;
  virtual bool log_to(DescentLog& log) = 0;
};

// Has `planner` keep `log`, which must outlive its calls. False if it descends no potential.
inline bool log_descent(Planner& planner, DescentLog& log) {
  auto* const logger = dynamic_cast<LogsDescent*>(&planner);
  return logger != nullptr && logger->log_to(log);
}

}  // namespace veer
