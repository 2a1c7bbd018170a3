#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <veer/core/frame.hpp>

namespace veer {

// One scan of a CARMEN log. Beam i points at pose.yaw + first_angle + i × angle_step.
struct LoggedScan {
  Pose pose;  // Of the laser, in metres.
  double first_angle = 0;
  double angle_step = 0;
  std::vector<float> ranges;     // In metres. As in REP 117, +Inf is no return and NaN is invalid.
  std::optional<double> time{};  // Seconds, if the line has them.
};

// The front laser's scans, in the order of the log: at least one. The file may be gzipped.
std::vector<LoggedScan> load_carmen_log(const std::filesystem::path& file,
                                        std::vector<std::string>* warnings = nullptr);
// The same for text from decode_text().
std::vector<LoggedScan> parse_carmen_log(std::string_view text, const std::filesystem::path& file,
                                         std::vector<std::string>* warnings = nullptr);

}  // namespace veer
