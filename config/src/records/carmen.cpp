#include "config/records/carmen.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <utility>

#include <veer/core/error.hpp>

#include "config/io/input.hpp"
#include "config/io/words.hpp"
#include "io/lines.hpp"
#include "io/text_stream.hpp"

namespace veer {
namespace {

constexpr double kNoReturnRange = 80;
constexpr double kDegreeInRadians = std::numbers::pi / 180;
constexpr int kMostLoggedBeams = 100'000;

// What PARAM lines say about the FLASER lines after them.
struct FrontLaser {
  std::optional<double> step{};  // Radians.
  std::optional<double> sweep{};
  double range = kNoReturnRange;
  double offset = 0;  // Ahead of the robot.
};

// What is thrown for a line that ends too early.
struct CutLine {
  std::string cause;
};

int words_left(const Lines& lines) {
  int words = 0;
  for (std::string_view rest = lines.rest(); !take_word(rest).empty();) ++words;
  return words;
}

// A FLASER line gives no angles. Without a PARAM line they are guessed, as CARMEN does, from the
// modes of SICK scanners, whose last beam may have been left out.
LoggedScan scan_with_angles_for(int beams, const FrontLaser& laser) {
  const bool lacks_last =
      beams == 180 || beams == 360 || beams == 400 || (beams == 540 && (laser.step || laser.sweep));
  const int steps = lacks_last ? beams : beams - 1;
  const double usual = steps == 400 ? std::numbers::pi * 100 / 180 : std::numbers::pi;
  const double sweep = laser.step ? *laser.step * steps : laser.sweep.value_or(usual);
  return {.first_angle = -sweep / 2, .angle_step = sweep / steps};
}

double read_logged_number(Lines& lines, std::string_view what) {
  if (lines.rest().empty()) throw CutLine{"the scan is cut short before " + std::string(what)};
  const double value = lines.finite_number(what);
  if (value < -1e9 || value > 1e9) lines.fail(std::string(what) + " is beyond ±10^9");
  return value;
}

int read_logged_count(Lines& lines, std::string_view what, int least) {
  if (lines.rest().empty()) throw CutLine{"the scan is cut short before " + std::string(what)};
  return lines.integer(what, least, kMostLoggedBeams);
}

std::vector<float> read_logged_ranges(Lines& lines, int beams, double no_return) {
  std::vector<float> ranges;
  while (std::ssize(ranges) < beams) {
    if (lines.rest().empty()) {
      throw CutLine{"the scan is cut short: it holds " + std::to_string(ranges.size()) +
                    " of the " + std::to_string(beams) + " ranges that it promises"};
    }
    const double range = lines.any_number("a range");
    ranges.push_back(range >= no_return ? std::numeric_limits<float>::infinity()
                     : range >= 0       ? static_cast<float>(range)
                                        : std::numeric_limits<float>::quiet_NaN());
  }
  ranges.shrink_to_fit();
  return ranges;
}

Pose read_laser_pose(Lines& lines) {
  return {read_logged_number(lines, "the laser's x"), read_logged_number(lines, "the laser's y"),
          read_logged_number(lines, "the laser's heading")};
}

// A line ends with its time, the name of a host, and the logger's time.
std::optional<double> read_logged_time(Lines& lines, int words_before) {
  const int words = words_left(lines);
  if (words < words_before + 3) return std::nullopt;
  for (int i = 3; i < words; ++i) lines.word();
  return parse_number(lines.word());
}

LoggedScan read_flaser(Lines& lines, const FrontLaser& laser) {
  const int beams = read_logged_count(lines, "the number of beams", 2);
  LoggedScan scan = scan_with_angles_for(beams, laser);
  scan.ranges = read_logged_ranges(lines, beams, laser.range);
  scan.pose = read_laser_pose(lines);
  // The robot's own pose follows. Where the two differ, the first has the offset in it already.
  std::string_view robot = lines.rest();
  if (robot.empty() || (parse_number(take_word(robot)) == scan.pose.x &&
                        parse_number(take_word(robot)) == scan.pose.y)) {
    scan.pose.x += laser.offset * std::cos(scan.pose.yaw);
    scan.pose.y += laser.offset * std::sin(scan.pose.yaw);
  }
  scan.time = read_logged_time(lines, 3);
  return scan;
}

LoggedScan read_robot_laser(Lines& lines) {
  constexpr int kWordsAfterRangesInOldLogs = 13;  // They have no count of remissions.
  read_logged_number(lines, "the laser's type");
  LoggedScan scan{.first_angle = read_logged_number(lines, "the first angle")};
  read_logged_number(lines, "the field of view");
  scan.angle_step = read_logged_number(lines, "the angle between beams");
  const double range = read_logged_number(lines, "the greatest range");
  read_logged_number(lines, "the accuracy");
  read_logged_number(lines, "the remission mode");
  const int beams = read_logged_count(lines, "the number of beams", 2);
  scan.ranges = read_logged_ranges(lines, beams, range > 0 ? range : kNoReturnRange);
  if (words_left(lines) != kWordsAfterRangesInOldLogs) {
    for (int left = read_logged_count(lines, "the number of remissions", 0); left > 0; --left)
      lines.word();
  }
  scan.pose = read_laser_pose(lines);
  scan.time = read_logged_time(lines, 7);
  return scan;
}

void read_laser_parameter(Lines& lines, FrontLaser& laser) {
  const auto positive = [&](std::string_view what) {
    const double value = read_logged_number(lines, what);
    if (value <= 0) lines.fail(std::string(what) + " must be above 0");
    return value;
  };
  if (lines.accept("laser_front_laser_resolution")) {
    laser.step = positive("the laser's resolution") * kDegreeInRadians;
  } else if (lines.accept("laser_front_laser_fov")) {
    const double sweep = positive("the laser's field of view");
    laser.sweep = sweep > 6.3 ? sweep * kDegreeInRadians : sweep;  // Logs have either unit.
  } else if (lines.accept("robot_front_laser_max")) {
    laser.range = std::min(positive("the laser's greatest range"), kNoReturnRange);
  } else if (lines.accept("robot_frontlaser_offset")) {
    laser.offset = read_logged_number(lines, "the laser's offset");
  }
}

// Takes a log in pieces of whole lines.
class CarmenReader {
 public:
  explicit CarmenReader(std::filesystem::path file) : file_(std::move(file)) {}

  void read(std::string_view text) {
    Lines lines(text, file_, lines_read_);
    while (lines.next()) {
      // Only the last line may be cut.
      if (cut_) throw Error(*cut_);
      const bool is_unended =
          lines.whole().data() + lines.whole().size() == text.data() + text.size();
      try {
        read_line(lines, is_unended);
      } catch (const CutLine& cut) {
        cut_ = file_.string() + ":" + std::to_string(lines.line_number()) + ": " + cut.cause;
      } catch (const Error& error) {
        if (!is_unended) throw;
        cut_ = error.what();
      }
    }
    lines_read_ = lines.line_number();
  }

  std::vector<LoggedScan> finish(bool is_whole, std::vector<std::string>* warnings) {
    if (scans_.empty() && cut_) throw Error(*cut_);
    if (scans_.empty())
      fail_in(
          file_,
          "it has no FLASER line and no ROBOTLASER1 line, so it holds no scan that Veer can read");
    if (warnings != nullptr && (cut_ || !is_whole)) {
      warnings->push_back(cut_.value_or(file_.string() + ": its gzipped data is cut short") +
                          "; took the " + std::to_string(scans_.size()) +
                          " whole scans before that");
    }
    return std::move(scans_);
  }

 private:
  void read_line(Lines& lines, bool is_unended) {
    if (lines.accept("PARAM")) return read_laser_parameter(lines, laser_);
    // A log with both kinds has each scan twice, and this kind carries its own angles.
    const bool has_angles = lines.accept("ROBOTLASER1");
    if (!has_angles && (has_angles_ || !lines.accept("FLASER"))) return;
    LoggedScan scan = has_angles ? read_robot_laser(lines) : read_flaser(lines, laser_);
    if (is_unended && !scan.time && !scans_.empty() && scans_.back().time) {
      throw CutLine{"the scan is cut short before its time"};
    }
    if (has_angles && !std::exchange(has_angles_, true)) scans_.clear();
    scans_.push_back(std::move(scan));
  }

  std::filesystem::path file_;
  int lines_read_ = 0;
  FrontLaser laser_;
  bool has_angles_ = false;
  std::vector<LoggedScan> scans_;
  std::optional<std::string> cut_;
};

}  // namespace

std::vector<LoggedScan> parse_carmen_log(std::string_view text, const std::filesystem::path& file,
                                         std::vector<std::string>* warnings) {
  CarmenReader reader(file);
  reader.read(text);
  return reader.finish(true, warnings);
}

std::vector<LoggedScan> load_carmen_log(const std::filesystem::path& file,
                                        std::vector<std::string>* warnings) {
  CarmenReader reader(file);
  const bool is_whole =
      stream_text(file, kMaxBulkBytes, [&](std::string_view text) { reader.read(text); });
  return reader.finish(is_whole, warnings);
}

}  // namespace veer
