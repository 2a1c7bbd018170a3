#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include <veer/core/frame.hpp>

namespace veer {

struct Sighting {
  double time = 0;
  Point position{};
};

// One person's sightings: at least one, in order of time, and no two at once.
using RecordedTrack = std::vector<Sighting>;

// The tracks in a table with the columns t, id, x and y, by id. Its rows may be in any order.
std::vector<RecordedTrack> load_tracks(const std::filesystem::path& file);
// The same for text from decode_text().
std::vector<RecordedTrack> parse_tracks(std::string_view text, const std::filesystem::path& file);

}  // namespace veer
