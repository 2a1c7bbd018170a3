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

#include "replay/descent_view.hpp"
#include "replay/packing.hpp"
#include "text/json_fwd.hpp"

namespace veer {

struct ReplayAgent {
  Point position{};  // In cells, with whole numbers at their centres.
  std::optional<double> yaw{};
  std::string route{};                         // Packed corners.
  std::string goals{};                         // Packed.
  std::map<std::string, std::string> robot{};  // From RobotPacker; empty for a grid agent.
  std::string before{};  // If it has just replanned: its route until then, packed in the same way.
  // Else the route and the goals are left out, for they are the rest of those last given.
  bool has_new_route = true;
};

// One moment of a replay. It stands for all the ticks since the frame before it.
struct ReplayFrame {
  double time = 0;
  std::size_t moment = 0;  // How many times came before.
  bool replanned = false;
  std::vector<Dab> world{};  // What changed.
  std::vector<Dab> belief{};
  std::vector<Dab> field{};
  std::vector<ReplayAgent> agents{};
  std::string movers{};      // Packed, among robots.
  std::string_view state{};  // Of a robot.
  Status status = Status::kFound;
  double cost = 0;
  // Of the latest search among those ticks.
  std::int64_t expansions = 0;
  std::string order{};  // Packed dabs.
  std::optional<PackedDescent> descent{};

  // Takes in the frame before, which can then be dropped.
  void absorb(const ReplayFrame& earlier);
  [[nodiscard]] Json json() const;
  // At least the length of json() as text inside a JSON string.
  [[nodiscard]] std::size_t bytes() const;
};

}  // namespace veer
