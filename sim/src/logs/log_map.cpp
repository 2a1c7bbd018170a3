#include "logs/log_map.hpp"

#include <limits>
#include <vector>

#include <fmt/format.h>

#include <veer/core/error.hpp>

#include "core/plane.hpp"
#include "run/interrupted.hpp"

namespace veer {

LaserMap blank_map_for(std::span<const LoggedScan> log, const LogMapOptions& options) {
  constexpr int kBorder = 4;
  constexpr double kMostCells = 1 << 27;
  const auto snapped = [&](double x) {
    return std::floor(x / options.resolution) * options.resolution;
  };
  const Frame lattice(options.resolution, {snapped(log[0].pose.x), snapped(log[0].pose.y)});
  Box box;
  for (const LoggedScan& scan : log) {
    box = box.including(lattice.cell_at(scan.pose.position()));
    for (int beam = 0; beam < std::ssize(scan.ranges); ++beam) {
      if (!(scan.ranges[beam] > 0 && scan.ranges[beam] <= options.range)) continue;
      const Point direction = unit_at(scan.pose.yaw + scan.first_angle + beam * scan.angle_step);
      box = box.including(lattice.cell_at(scan.pose.position() + direction * scan.ranges[beam]));
    }
  }
  box = box.padded(kBorder);
  if (std::max(box.width(), box.height()) > kMaxGridSide ||
      static_cast<double>(box.width()) * box.height() > kMostCells) {
    throw Error(fmt::format("the log spans {} × {} cells, which is too many; raise --resolution",
                            box.width(), box.height()));
  }
  const Grid blank(box.width(), box.height(),
                   {.resolution = options.resolution,
                    .origin = lattice.starting_at(box.min).origin(),
                    .fill = kUnknown});
  // A building stands still, so evidence may pile up, and people who walk by are outvoted.
  return LaserMap(blank, {.mark_range = options.range,
                          .clear_range = options.range,
                          .miss = -0.3,
                          .least = -6,
                          .most = 6});
}

void add_logged_scan(const LoggedScan& logged, LaserMap& map) {
  // Indoors, no return mostly means glass or a dark surface, and not open space.
  std::vector<float> ranges = logged.ranges;
  std::ranges::replace(ranges, std::numeric_limits<float>::infinity(),
                       std::numeric_limits<float>::quiet_NaN());
  map.integrate(
      {.angle_min = logged.first_angle, .angle_increment = logged.angle_step, .ranges = ranges},
      logged.pose);
}

Grid map_from_log(std::span<const LoggedScan> log, const LogMapOptions& options,
                  const std::stop_token& stop) {
  LaserMap map = blank_map_for(log, options);
  for (const LoggedScan& scan : log) {
    throw_if_stopped(stop);
    add_logged_scan(scan, map);
  }
  return map.grid();
}

}  // namespace veer
