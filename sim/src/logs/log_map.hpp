#pragma once

#include <span>
#include <stop_token>

#include <veer/fields/laser_map.hpp>

#include "config/records/carmen.hpp"

namespace veer {

struct LogMapOptions {
  double resolution = 0.05;
  double range = 20;  // Metres. Returns from further away mark nothing.
};

// An unknown map that is large enough for every pose and return of `log`, which is not empty.
// Throws Error if it would be too large.
LaserMap blank_map_for(std::span<const LoggedScan> log, const LogMapOptions& options);

void add_logged_scan(const LoggedScan& logged, LaserMap& map);

// Throws Error as blank_map_for() does, and Interrupted.
Grid map_from_log(std::span<const LoggedScan> log, const LogMapOptions& options,
                  const std::stop_token& stop = {});

}  // namespace veer
