#include "config/records/carmen.hpp"

#include <cmath>
#include <numbers>

#include <gmock/gmock.h>
#include <zlib.h>

#include "config/io/input.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/printers.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/unit/config/saved_forms.hpp"

namespace veer::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

TEST(Carmen, ReadsScansAndSkipsOtherLines) {
  const std::string log = "# log\nODOM 0 0 0\nFLASER 3 1.5 80 -1 2 3 0.5 0 0 0 1.0 host 1.0\n";
  for (const auto& [name, text] : saved_forms(log)) {
    const std::vector<LoggedScan> scans = parse_carmen_log(decode_text(text, "l"), "l");
    ASSERT_EQ(scans.size(), 1) << name;
    EXPECT_EQ(scans[0].pose, (Pose{2, 3, 0.5}));
    EXPECT_THAT(scans[0].ranges, ElementsAre(1.5F, INFINITY, ::testing::IsNan()));
  }
}

TEST(Carmen, AnglesFollowFromTheNumberOfBeams) {
  for (const auto& [beams, degrees] :
       {std::pair{180, 1.0}, {181, 1}, {360, 0.5}, {361, 0.5}, {401, 0.25}, {10, 20}}) {
    std::string line = "FLASER " + std::to_string(beams);
    for (int i = 0; i < beams + 3; ++i) line += " 1";
    const LoggedScan scan = parse_carmen_log(line, "l")[0];
    EXPECT_DOUBLE_EQ(scan.angle_step, degrees * std::numbers::pi / 180);
    EXPECT_DOUBLE_EQ(scan.first_angle, (beams == 401 ? -50 : -90) * std::numbers::pi / 180);
  }
}

TEST(Carmen, FaultsAreNamedWithTheirLine) {
  const auto error_for = [](const char* text) {
    return error_of([&] { parse_carmen_log(text, "l"); });
  };
  EXPECT_THAT(error_for("\nFLASER 180 1 2"), HasSubstr("l:2: the scan is cut short"));
  EXPECT_THAT(error_for("FLASER 2 1 2 nan 0 0"), HasSubstr("l:1: expected the laser's x"));
  EXPECT_THAT(error_for("ODOM 0 0 0"), HasSubstr("no FLASER line"));
}

TEST(Carmen, ParametersGiveTheAnglesTheRangeAndTheOffset) {
  const auto scan_after = [](const std::string& parameter, const std::string& robot = "1 2 0") {
    return parse_carmen_log(
        "PARAM " + parameter + " 0 h 0\nFLASER 4 1 5 9 9 1 2 0 " + robot + " 7.5 h 8\n", "l")[0];
  };
  for (const char* const parameter :
       {"laser_front_laser_resolution 90", "laser_front_laser_fov 270",
        "laser_front_laser_fov 4.712389"}) {
    EXPECT_NEAR(scan_after(parameter).first_angle, -0.75 * std::numbers::pi, 1e-6) << parameter;
    EXPECT_NEAR(scan_after(parameter).angle_step, std::numbers::pi / 2, 1e-6) << parameter;
  }
  EXPECT_THAT(scan_after("robot_front_laser_max 9").ranges, ElementsAre(1, 5, INFINITY, INFINITY));
  EXPECT_EQ(scan_after("robot_frontlaser_offset 0.25").pose, (Pose{1.25, 2, 0}));
  EXPECT_EQ(scan_after("robot_frontlaser_offset 0.25", "0.75 2 0").pose, (Pose{1, 2, 0}));
  EXPECT_EQ(scan_after("robot_name unit").time, 7.5);
}

TEST(Carmen, ScansWithTheirOwnAnglesReplaceTheirCopies) {
  const std::string copy = "FLASER 2 1 30 4 5 6 0 0 0 9 h 9\n";
  // With remissions, with none, and from before they were counted.
  for (const std::string rest :
       {"2 70 80 4 5 6 0 0 0 0 0 0 0 0", "0 4 5 6 0 0 0 0 0 0 0 0", "4 5 6 0 0 0 0 0 0 0"}) {
    const std::string line = "ROBOTLASER1 0 -2 4 4 30 0.1 0 2 1 30 " + rest + " 9 h 10\n";
    const std::vector<LoggedScan> scans =
        parse_carmen_log((copy + line).append(copy).append(line), "l");
    ASSERT_EQ(scans.size(), 2) << rest;
    EXPECT_EQ(scans[0].pose, (Pose{4, 5, 6})) << rest;
    EXPECT_EQ(scans[0].first_angle, -2);
    EXPECT_EQ(scans[0].angle_step, 4);
    EXPECT_EQ(scans[0].time, 9);
    EXPECT_THAT(scans[0].ranges, ElementsAre(1, INFINITY));
  }
}

TEST(Carmen, ALogThatIsCutAnywhereGivesItsWholeScansAndAWarning) {
  const std::string line = "FLASER 12 1 1 1 1 1 1 1 1 1 1 1 1 -2.5 3.5 0.25 0 0 0 1 h 1\n";
  for (std::size_t size = 6; size < line.size() - 1; ++size) {
    std::vector<std::string> warnings;
    EXPECT_EQ(parse_carmen_log(line + line.substr(0, size), "l", &warnings).size(), 1) << size;
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("l:2: "))) << size;
  }
  EXPECT_THAT(error_of([&] { parse_carmen_log(line + "FLASER 12 1\n" + line, "l"); }),
              HasSubstr("l:2: the scan is cut short"));
}

TEST(Carmen, ALongLogIsStreamedHoweverItWasSavedOrZipped) {
  constexpr int kScans = 1101;
  std::string log;
  for (int i = 0; i < kScans; ++i)
    log += "FLASER 2 1 2 " + std::to_string(i) + " 0 0\n#" + std::string(2000, 'x') + "\n";
  ScratchFolder folder;
  const auto expect_every_scan = [&](const std::filesystem::path& file) {
    const std::vector<LoggedScan> scans = load_carmen_log(file);
    ASSERT_EQ(scans.size(), kScans) << file;
    for (int i = 0; i < kScans; ++i) ASSERT_EQ(scans[i].pose.x, i) << file;
  };
  std::string wide;
  for (const char letter : log) wide.append({letter, '\0'});
  expect_every_scan(folder.write("little", "\xFF\xFE" + wide));
  expect_every_scan(folder.write("big", '\0' + wide.substr(0, wide.size() - 1)));
  expect_every_scan(folder.write("cr", replaced(log, "\n", "\r")));
  EXPECT_THAT(error_of([&] { load_carmen_log(folder.write("bad", log + "FLASER x\n")); }),
              HasSubstr("bad:2203: "));

  const std::filesystem::path zipped = folder / "log.gz";
  gzFile stream = gzopen(zipped.c_str(), "wb1");
  gzfwrite(log.data(), 1, log.size(), stream);
  gzclose(stream);
  expect_every_scan(zipped);
  std::filesystem::resize_file(zipped, std::filesystem::file_size(zipped) / 2);
  std::vector<std::string> warnings;
  EXPECT_GT(load_carmen_log(zipped, &warnings).size(), kScans / 3);
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("cut short")));
}

}  // namespace
}  // namespace veer::testing
