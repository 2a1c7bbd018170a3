#include "config/records/carmen.hpp"

#include <limits>
#include <numbers>

#include "config/io/input.hpp"
#include "io/lines.hpp"

namespace veer {
namespace {

constexpr double kNoReturnRange = 80;

// A FLASER line gives no angles. As CARMEN does, they are guessed from the modes of SICK scanners,
// whose last beam may have been left out.
LoggedScan scan_with_angles_for(int beams) {
  const bool lacks_last = beams == 180 || beams == 360 || beams == 400;
  const int steps = lacks_last ? beams : beams - 1;
  const double sweep = steps == 400 ? std::numbers::pi * 100 / 180 : std::numbers::pi;
  return {.first_angle = -sweep / 2, .angle_step = sweep / steps};
}

float read_logged_range(Lines& lines) {
  const double range = lines.any_number("a range");
  if (range >= kNoReturnRange) return std::numeric_limits<float>::infinity();
  return range >= 0 ? static_cast<float>(range) : std::numeric_limits<float>::quiet_NaN();
}

double read_logged_coordinate(Lines& lines, std::string_view what) {
  const double value = lines.finite_number(what);
  if (value < -1e9 || value > 1e9) lines.fail(std::string(what) + " is beyond ±10^9");
  return value;
}

LoggedScan read_flaser(Lines& lines) {
  const int beams = lines.integer("the number of beams", 2, 100'000);
  LoggedScan scan = scan_with_angles_for(beams);
  while (std::ssize(scan.ranges) < beams) {
    if (lines.rest().empty()) {
      lines.fail("the scan is cut short: it holds " + std::to_string(scan.ranges.size()) +
                 " of the " + std::to_string(beams) + " ranges that it promises");
    }
    scan.ranges.push_back(read_logged_range(lines));
  }
  scan.ranges.shrink_to_fit();
  scan.pose = {read_logged_coordinate(lines, "the laser's x"),
               read_logged_coordinate(lines, "the laser's y"),
               read_logged_coordinate(lines, "the laser's heading")};
  return scan;
}

}  // namespace

std::vector<LoggedScan> parse_carmen_log(std::string_view text, const std::filesystem::path& file) {
  std::vector<LoggedScan> scans;
  for (Lines lines(text, file); lines.next();) {
    if (lines.accept("FLASER")) scans.push_back(read_flaser(lines));
  }
  if (scans.empty()) fail_in(file, "it has no FLASER line, so it holds no scan that Veer can read");
  return scans;
}

std::vector<LoggedScan> load_carmen_log(const std::filesystem::path& file) {
  return parse_carmen_log(read_text(file, kMaxBulkBytes), file);
}

}  // namespace veer
