// Text encodings, post lists, tracks and CARMEN logs.

#include <algorithm>
#include <cmath>

#include "config/records/carmen.hpp"
#include "config/records/tracks.hpp"
#include "records/posts.hpp"
#include "tests/fuzz/harness.hpp"

namespace veer::testing {

void fuzz(std::string_view bytes) {
  const std::string text = decode_text(std::string(bytes), kFuzzedFile);
  if (text.find('\r') != std::string::npos) std::abort();
  expect_result_or_error([&] {
    for (const Point post : parse_posts(text, kFuzzedFile)) {
      if (!std::isfinite(post.x + post.y)) std::abort();
    }
  });
  expect_result_or_error([&] {
    for (const RecordedTrack& track : parse_tracks(text, kFuzzedFile)) {
      if (track.empty() || !std::ranges::is_sorted(track, {}, &Sighting::time)) std::abort();
    }
  });
  for (const LoggedScan& scan : parse_carmen_log(text, kFuzzedFile)) {
    if (!std::isfinite(scan.pose.x + scan.pose.y + scan.pose.yaw + scan.angle_step)) std::abort();
  }
}

}  // namespace veer::testing
