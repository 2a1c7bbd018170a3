#include <gmock/gmock.h>

#include "core/random.hpp"
#include "recorder/encoding.hpp"
#include "recorder/options_text.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/run_veer.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/unit/recorder/recordings.hpp"

namespace veer::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

int steps_in(recording::Reader& reader) {
  int steps = 0;
  while (const auto entry = reader.next())
    steps += std::holds_alternative<recording::Step>(*entry) ? 1 : 0;
  return steps;
}

std::string short_recording() {
  static const std::string bytes = recording_after(8, {.seconds = 10, .bytes = 1 << 18});
  return bytes;
}

TEST(RecordingFormat, OpensUpToAnyCut) {
  const std::string bytes = short_recording();
  const std::size_t after_map = bytes.find(recording::tag::kMission);
  for (std::size_t size = 0; size < bytes.size(); size += size + 300 < bytes.size() ? 101 : 1) {
    const std::string cut = bytes.substr(0, size);
    if (size < after_map) {
      EXPECT_THROW(recording::Reader{cut}, Error) << size;
      continue;
    }
    int whole = 0;
    for (std::size_t at = 0; (at = cut.find("STEP", at + 1)) != std::string::npos;)
      whole += at + 64 <= size ? 1 : 0;
    recording::Reader reader(cut);
    EXPECT_EQ(steps_in(reader), whole) << size;
    EXPECT_TRUE(reader.is_cut());
  }
  EXPECT_FALSE(replayed(bytes).is_cut);
}

TEST(RecordingFormat, ZerosWhereThePowerFailedAreACut) {
  std::string bytes = short_recording();
  const std::size_t last_step = bytes.rfind("STEP");
  for (const std::size_t kept : {20, 4, 2, 0}) {
    std::fill(bytes.begin() + static_cast<std::ptrdiff_t>(last_step + kept), bytes.end(), '\0');
    const Replayed again = replayed(bytes);
    EXPECT_TRUE(again.is_cut);
    EXPECT_EQ(again.commands.size(), 7) << kept;
    EXPECT_EQ(again.different, 0);
  }
}

TEST(RecordingFormat, DamageGivesAnErrorOrSteps) {
  const std::string bytes = short_recording();
  Random random(1);
  int refused = 0;
  for (int round = 0; round < 200; ++round) {
    std::string damaged = bytes;
    for (int i = 0; i < 10; ++i)
      damaged[random.below(static_cast<int>(bytes.size()))] = static_cast<char>(random.bits());
    try {
      recording::Reader reader(damaged);
      EXPECT_LE(steps_in(reader), 8);
    } catch (const Error&) {
      ++refused;
    }
  }
  EXPECT_GT(refused, 0);
}

TEST(RecordingFormat, ALaterReleaseMayAddRecordsAndOptions) {
  std::string bytes;
  recording::Encoder encode(bytes);
  encode(recording::kMagic, recording::kVersion);
  encode.record("OPTS", std::string_view("period 0.1\r\nwings 2\n"));
  encode.record("GRID", Grid(2, 2));
  encode.record("NEWS", 1.0);
  encode.record("STEP", 0.0, Pose{}, Velocity{}, 7.0);
  recording::Reader reader(bytes);
  EXPECT_EQ(steps_in(reader), 1);
  EXPECT_EQ(reader.options().period, 0.1);
  EXPECT_THAT(reader.warnings(), ElementsAre(HasSubstr("'wings'"), HasSubstr("'NEWS'")));
  bytes[recording::kMagic.size()] = 2;
  EXPECT_THAT(error_of([&] { recording::Reader{bytes}; }), HasSubstr("use a later release"));
}

TEST(RecordingFormat, OptionsComeBackExactly) {
  NavigatorOptions options = busy_robot({}).navigator;
  options.period = 1.0 / 30;
  options.seed = ~std::uint64_t{0};
  options.inflation = {0.1, 0.7, 2};
  options.planning.costs.terrain = {{'W', HUGE_VAL}};
  options.sensors.push_back({.zero = ZeroReading::kTooClose});
  std::vector<std::string> warnings;
  const NavigatorOptions again =
      recording::parse_options(recording::options_text(options), warnings);
  EXPECT_EQ(recording::options_text(again), recording::options_text(options));
  EXPECT_EQ(again.period, options.period);
  EXPECT_EQ(again.seed, options.seed);
  EXPECT_EQ(again.sensors.at(1).name, "rear lidar");
  EXPECT_EQ(again.sensors.at(3).zero, ZeroReading::kTooClose);
  EXPECT_TRUE(warnings.empty());
  EXPECT_THAT(error_of([&] { recording::parse_options("period fast", warnings); }),
              HasSubstr("'period'"));
}

struct AnyOption {
  template <class Type>
  operator Type() const {
    return {};
  }
};

template <class Options, class... Found>
constexpr int count_of_fields() {
  if constexpr (requires { Options{Found{}..., AnyOption{}}; }) {
    return count_of_fields<Options, Found..., AnyOption>();
  } else {
    return sizeof...(Found);
  }
}

// When this fails, name the new option in planners/src/recorder/options_text.cpp, then count it
// here.
TEST(RecordingFormat, KnowsEveryOption) {
  EXPECT_EQ(count_of_fields<NavigatorOptions>(), 25);
  EXPECT_EQ(count_of_fields<DriveLimits>(), 12);
  EXPECT_EQ(count_of_fields<LaserMapOptions>(), 9);
  EXPECT_EQ(count_of_fields<TrackingOptions>(), 8);
  EXPECT_EQ(count_of_fields<SensorOptions>(), 7);
}

TEST(ReplayCommand, SaysWhereTheCommandsDiffer) {
  ScratchFolder folder;
  std::string bytes = short_recording();
  const CliResult same = run_veer({"replay", folder.write("same", bytes), "--json"});
  EXPECT_EQ(same.code, 0);
  EXPECT_EQ(same.json().at("compared").get<int>(), 8);

  const double speed = 0.987;
  std::memcpy(&bytes[bytes.rfind("CMND") + 8], &speed, sizeof speed);
  const std::string file = folder.write("other", bytes);
  const CliResult other = run_veer({"replay", file, "--json"});
  EXPECT_EQ(other.code, 1);
  EXPECT_EQ(other.json().at("mismatches").get<int>(), 1);
  EXPECT_EQ(other.json().at("differences").at(0).at("step").get<int>(), 7);
  EXPECT_THAT(run_veer({"replay", file, "--out", folder / "out"}).out, HasSubstr("0.987 m/s"));
  EXPECT_THAT(folder.read("out/replay.jsonl"), HasSubstr(R"("recorded":[0.987,)"));
}

TEST(ReplayCommand, NamesTheFileAndThePlaceOfAFault) {
  ScratchFolder folder;
  const auto result_for = [&](const std::string& bytes) {
    return run_veer({"replay", folder.write("r.veer", bytes)});
  };
  EXPECT_THAT(result_for("x,y\n").err, HasSubstr("r.veer: it is not a recording"));
  std::string bytes = short_recording();
  const CliResult cut = result_for(bytes.substr(0, bytes.size() - 20));
  EXPECT_EQ(cut.code, 0);
  EXPECT_THAT(cut.err, HasSubstr("cut off; replayed the 7 steps"));
  const std::size_t command = bytes.find("CMND");
  bytes[command + 24] = 99;
  EXPECT_EQ(result_for(bytes).code, 2);
  EXPECT_THAT(result_for(bytes).err,
              HasSubstr("r.veer: the record 'CMND' at byte " + std::to_string(command)));
}

TEST(ReplayCommand, RepeatsWhatRunRecorded) {
  const ScratchFolder folder;
  const CliResult run = run_veer(
      {"run", "examples/barn.yaml", "--set", "limits.time=2", "--record", folder / "r.veer"});
  ASSERT_EQ(run.code, 1) << run.err;
  const CliResult replay = run_veer({"replay", folder / "r.veer", "--json"});
  EXPECT_EQ(replay.code, 0);
  EXPECT_GE(replay.json().at("compared").get<int>(), 40);
  EXPECT_THAT(run_veer({"run", "examples/doors.yaml", "--record", folder / "d"}).err,
              HasSubstr("only a robot"));
}

}  // namespace
}  // namespace veer::testing
