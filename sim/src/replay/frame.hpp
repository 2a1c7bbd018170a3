#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <veer/core/frame.hpp>
#include <veer/planners/plan.hpp>

#include "replay/packing.hpp"
#include "text/json_fwd.hpp"

namespace veer {

struct ReplayAgent {
  Point position{};  // In cells, with whole numbers at their centres.
  std::optional<double> yaw{};
  std::string route{};                         // Packed corners.
  std::string goals{};                         // Packed.
  std::map<std::string, std::string> robot{};  // From RobotPacker; empty for a grid agent.
};

// One moment of a replay. It stands for all the ticks since the frame before it.
struct ReplayFrame {
  double time = 0;
  std::vector<Dab> world{};  // What changed.
  std::vector<Dab> belief{};
  std::vector<ReplayAgent> agents{};
  std::string movers{};      // Packed, among robots.
  std::string_view state{};  // Of a robot.
  Status status = Status::kFound;
  double cost = 0;
  // Of the latest search among those ticks.
  std::int64_t expansions = 0;
  std::string expanded{};  // Packed dabs.

  // Takes in the frame before, which can then be dropped.
  void absorb(const ReplayFrame& earlier);
  [[nodiscard]] Json json() const;
  // At least the length of json() as text inside a JSON string.
  [[nodiscard]] std::size_t bytes() const;
};

}  // namespace veer
