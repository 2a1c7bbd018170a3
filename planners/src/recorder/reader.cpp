#include "planners/recorder/reader.hpp"

#include <algorithm>
#include <utility>

#include <veer/core/error.hpp>

#include "recorder/decoding.hpp"
#include "recorder/options_text.hpp"

namespace veer::recording {
namespace {

constexpr std::size_t kRecordHeadBytes = kTagBytes + sizeof(std::uint32_t);
constexpr std::size_t kMostWarnings = 20;

bool is_tag(std::string_view tag) {
  return std::ranges::all_of(tag, [](char letter) { return letter >= ' ' && letter <= '~'; });
}

Grow take_growth(Decoder& payload) {
  const Box box{payload.take<Cell>(), payload.take<Cell>()};
  const auto [least, most] = std::minmax({box.min.x, box.min.y, box.max.x, box.max.y});
  if (least < -kMaxGridSide || most > kMaxGridSide) throw Error("it grows the map past the limit");
  return {box};
}

}  // namespace

Reader::Reader(std::string_view bytes) : bytes_(bytes), next_(kMagic.size() + sizeof kVersion) {
  if (!bytes.starts_with(kMagic)) {
    throw Error(
        "it is not a recording: one starts with VEERREC and a line feed, and must be copied as "
        "binary");
  }
  if (bytes.size() < next_) throw Error("it is cut off before the end of its map");
  if (const auto version = Decoder(bytes.substr(kMagic.size())).take<std::uint32_t>();
      version == 0 || version > kVersion) {
    throw Error("this recording has version " + std::to_string(version) +
                ", and this Veer reads up to " + std::to_string(kVersion) +
                "; use a later release");
  }
  const std::string_view options = expect_record(tag::kOptions);
  try {
    options_ = parse_options(options, warnings_);
  } catch (const Error& error) {
    fail(error.what());
  }
  Decoder grid(expect_record(tag::kGrid));
  try {
    map_ = grid.take_grid();
  } catch (const Error& error) {
    fail(error.what());
  }
}

void Reader::fail(const std::string& cause) const {
  throw Error("the record '" + std::string(bytes_.substr(record_at_, kTagBytes)) + "' at byte " +
              std::to_string(record_at_) + ": " + cause);
}

std::optional<Reader::Record> Reader::next_record() {
  if (ended_) return std::nullopt;
  Decoder rest(bytes_.substr(next_));
  // A file that lost its power may end in zeros instead of being shorter.
  if (rest.left() >= kRecordHeadBytes &&
      bytes_.find_first_not_of('\0', next_ + kTagBytes - 1) != std::string_view::npos) {
    const std::string_view tag = rest.take_bytes(kTagBytes);
    if (!is_tag(tag))
      throw Error("it is damaged at byte " + std::to_string(next_) +
                  ", where a record should start");
    if (const auto length = rest.take<std::uint32_t>(); length <= rest.left()) {
      record_at_ = std::exchange(next_, next_ + kRecordHeadBytes + length);
      ended_ = tag == tag::kEnd;
      if (ended_) return std::nullopt;
      if (next_ == bytes_.size() || bytes_[next_] != '\0' ||
          bytes_.find_first_not_of('\0', next_) != std::string_view::npos) {
        return Record{tag, rest.take_bytes(length)};
      }
    }
  }
  ended_ = is_cut_ = true;
  return std::nullopt;
}

std::string_view Reader::expect_record(std::string_view tag) {
  const std::optional<Record> record = next_record();
  if (!record) throw Error("it is cut off before the end of its map");
  if (record->tag != tag) fail("'" + std::string(tag) + "' should be here");
  return record->payload;
}

std::optional<Entry> Reader::next() {
  while (const std::optional<Record> record = next_record()) {
    try {
      Decoder payload(record->payload);
      if (record->tag == tag::kStep) {
        finish_step(payload);
        return std::exchange(step_, {});
      }
      if (read_part_of_step(record->tag, payload)) continue;
      if (std::optional<Entry> call = read_call(*record)) return call;
    } catch (const Error& error) {
      fail(error.what());
    }
    const std::string warning =
        "this release skips records of the kind '" + std::string(record->tag) + "'";
    if (warnings_.size() < kMostWarnings && std::ranges::count(warnings_, warning) == 0)
      warnings_.push_back(warning);
  }
  return std::nullopt;
}

bool Reader::read_part_of_step(std::string_view tag, Decoder& payload) {
  if (tag == tag::kScan) {
    readings_.push_back(payload.take_scan());
  } else if (tag == tag::kCloud) {
    readings_.push_back(payload.take_cloud());
  } else if (tag == tag::kSame) {
    if (readings_.size() >= last_readings_.size())
      throw Error("the step before had no such reading");
    readings_.push_back(last_readings_[readings_.size()]);
  } else if (tag == tag::kOdometry) {
    step_.state.odometry = payload.take<Pose>();
  } else if (tag == tag::kTrack) {
    tracks_.push_back(payload.take<Track>());
  } else if (tag == tag::kPlan) {
    step_.answers.push_back(payload.take_answer());
  } else if (tag == tag::kPoses) {
    step_.pose_answer = payload.take_pose_answer();
  } else if (tag == tag::kCommand) {
    step_.command = payload.take_command();
  } else {
    return false;
  }
  return true;
}

void Reader::finish_step(Decoder& payload) {
  RobotState& state = step_.state;
  payload(state.time, state.pose, state.velocity);
  state.lateral_velocity = payload.take_if_there();
  last_readings_ = std::exchange(readings_, {});
  last_tracks_ = std::exchange(tracks_, {});
  scans_.clear();
  clouds_.clear();
  for (const Reading& reading : last_readings_) {
    if (const auto* const scan = std::get_if<LaserScan>(&reading.header)) {
      scans_.emplace_back(*scan).ranges = reading.values;
    } else {
      clouds_.emplace_back(std::get<PointCloud>(reading.header)).points = reading.values;
    }
  }
  state.scans = scans_;
  state.clouds = clouds_;
  state.tracks = last_tracks_;
}

std::optional<Entry> Reader::read_call(const Record& record) {
  const std::string_view tag = record.tag;
  Decoder payload(record.payload);
  if (tag == tag::kMission) return SetMission{payload.take_list<Waypoint>()};
  if (tag == tag::kCancel) return Cancel{};
  if (tag == tag::kSpeedLimit) return SetSpeedLimit{payload.take<double>()};
  if (tag == tag::kPrior) return SetPrior{payload.take_grid()};
  if (tag == tag::kKeepOut)
    return payload.left() == 0 ? SetKeepOut{} : SetKeepOut{payload.take_grid()};
  if (tag == tag::kGrow) return take_growth(payload);
  if (tag == tag::kForget) return ForgetObstacles{};
  if (tag == tag::kIntegrate) return Integrate{payload.take<Pose>(), payload.take_scan()};
  if (tag == tag::kFootprint) {
    const auto radius = payload.take<double>();
    return SetFootprint{footprint_from(radius, payload.take_list<Point>())};
  }
  if (tag == tag::kSpeedZones) {
    if (payload.left() == 0) return SetSpeedZones{};
    SpeedZoneOptions options;
    payload(options.base, options.multiplier, options.percent);
    return SetSpeedZones{options, payload.take_grid()};
  }
  if (tag != tag::kState) return std::nullopt;
  constexpr std::size_t kSumBytes = sizeof(std::uint64_t);
  SavedState state{.layout = payload.take<std::uint64_t>()};
  state.bytes = payload.take_bytes(std::max(payload.left(), kSumBytes) - kSumBytes);
  if (std::exchange(has_state_, true)) throw Error("a recording has only one");
  state.intact = payload.take<std::uint64_t>() == checksum_of(bytes_.substr(0, next_ - kSumBytes));
  return state;
}

}  // namespace veer::recording
