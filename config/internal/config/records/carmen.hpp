#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include <veer/core/frame.hpp>

namespace veer {

// One FLASER line of a CARMEN log. Beam i points at pose.yaw + first_angle + i × angle_step.
struct LoggedScan {
  Pose pose;  // Of the laser, in metres.
  double first_angle = 0;
  double angle_step = 0;
  std::vector<float> ranges;  // In metres. As in REP 117, +Inf is no return and NaN is invalid.
};

// At least one scan, in the order of the log.
std::vector<LoggedScan> load_carmen_log(const std::filesystem::path& file);
// The same for text from decode_text().
std::vector<LoggedScan> parse_carmen_log(std::string_view text, const std::filesystem::path& file);

}  // namespace veer
