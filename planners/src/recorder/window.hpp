#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <veer/planners/recorder_options.hpp>

#include "recorder/byte_ring.hpp"

namespace veer::recording {

// The records of the last seconds, as segments that each start with a keyframe. A recording is the
// keyframe of the oldest segment, and then the bodies of all.
//
// Settings are the records that can be as large as a map and that hold until they are replaced.
// They are kept beside the ring, so that no keyframe has to repeat them.
class Window {
 public:
  // `head` is what every recording starts with.
  Window(const RecorderOptions& options, std::string head);

  [[nodiscard]] ByteRing& ring() { return ring_; }
  // Allocates. Unless it `accumulates`, it replaces earlier settings with its tag.
  void add_setting(std::string record, bool accumulates);

  // Drops what has become too old, or has been overwritten.
  void pass(double seconds);
  [[nodiscard]] bool wants_keyframe() const;
  // Starts a segment. Its keyframe is what the ring has taken since `keyframe`, and ends in eight
  // bytes for a checksum.
  void start_segment(std::uint64_t keyframe);

  void copy_to(std::string& out) const;

 private:
  struct Segment {
    std::uint64_t keyframe = 0;  // Positions in the ring.
    std::uint64_t body = 0;
    double time = 0;
  };
  struct Setting {
    std::uint64_t position = 0;
    std::string record;
    bool accumulates = false;
  };

  [[nodiscard]] std::uint64_t start() const;
  // Whether a later setting had replaced it by the start of the window.
  [[nodiscard]] bool is_outdated(std::size_t setting) const;
  [[nodiscard]] std::size_t bytes_of_settings_since(std::uint64_t position) const;

  double seconds_;
  std::string head_;
  ByteRing ring_;
  double time_ = 0;
  Segment newest_;
  std::vector<Segment> segments_;
  std::vector<Setting> settings_;
  std::size_t new_setting_bytes_ = 0;  // Since the newest keyframe.
};

}  // namespace veer::recording
