#pragma once

// What the writer and the reader of recordings share. docs/recordings.md describes the format.

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <string_view>

namespace veer::recording {

inline constexpr std::string_view kMagic = "VEERREC\n";
inline constexpr std::uint32_t kVersion = 1;
inline constexpr std::size_t kTagBytes = 4;

namespace tag {
inline constexpr std::string_view kOptions = "OPTS";
inline constexpr std::string_view kGrid = "GRID";
inline constexpr std::string_view kState = "STAT";
inline constexpr std::string_view kEnd = "END ";
// Calls between steps.
inline constexpr std::string_view kMission = "GOAL";
inline constexpr std::string_view kCancel = "CANC";
inline constexpr std::string_view kSpeedLimit = "SLIM";
inline constexpr std::string_view kSpeedZones = "ZONE";
inline constexpr std::string_view kFootprint = "FOOT";
inline constexpr std::string_view kPrior = "PRIO";
inline constexpr std::string_view kKeepOut = "KEEP";
inline constexpr std::string_view kGrow = "GROW";
inline constexpr std::string_view kForget = "WIPE";
inline constexpr std::string_view kIntegrate = "MARK";
// The parts of a step.
inline constexpr std::string_view kScan = "SCAN";
inline constexpr std::string_view kCloud = "CLOU";
inline constexpr std::string_view kSame = "SAME";
inline constexpr std::string_view kOdometry = "ODOM";
inline constexpr std::string_view kTrack = "TRAK";
inline constexpr std::string_view kPlan = "PLAN";
inline constexpr std::string_view kPoses = "POSE";
inline constexpr std::string_view kCommand = "CMND";
inline constexpr std::string_view kStep = "STEP";
}  // namespace tag

// Between this machine's order of bytes and the file's, either way.
template <class Number>
Number little_endian(Number value) {
  auto bytes = std::bit_cast<std::array<char, sizeof value>>(value);
  if constexpr (std::endian::native == std::endian::big) std::ranges::reverse(bytes);
  return std::bit_cast<Number>(bytes);
}

// Tells apart bytes that differ by accident. Its value depends on how they are split among calls.
class Checksum {
 public:
  void append(const char* bytes, std::size_t count) {
    std::uint64_t word = 0;
    for (; count >= sizeof word; bytes += sizeof word, count -= sizeof word) {
      std::memcpy(&word, bytes, sizeof word);
      add(word);
    }
    word = 0;
    if (count > 0) std::memcpy(&word, bytes, count);
    add(word);
    add(count);
  }
  void add(std::uint64_t word) {
    value_ = (value_ ^ word) * 0x9e3779b97f4a7c15;
    value_ ^= value_ >> 29;
  }
  [[nodiscard]] std::uint64_t value() const { return value_; }

 private:
  std::uint64_t value_ = 1;
};

inline std::uint64_t checksum_of(std::string_view bytes) {
  Checksum sum;
  sum.append(bytes.data(), bytes.size());
  return sum.value();
}

}  // namespace veer::recording
