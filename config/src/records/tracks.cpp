#include "config/records/tracks.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "config/io/input.hpp"
#include "config/io/words.hpp"
#include "io/list_file.hpp"
#include "records/table.hpp"

namespace veer {

std::vector<RecordedTrack> parse_tracks(std::string_view text, const std::filesystem::path& file) {
  enum Column : std::uint8_t { kTime, kId, kX, kY };
  // Sightings that are closer in time than this would give a speed that is all rounding.
  constexpr double kSameTime = 1e-6;
  const NumberTable table = parse_table(text, file, {{"t", "s"}, {"id"}, {"x", "m"}, {"y", "m"}});
  std::vector<std::size_t> rows(table.rows());
  std::iota(rows.begin(), rows.end(), 0);
  std::ranges::stable_sort(rows, {}, [&](std::size_t row) { return table.at(row, kTime); });

  std::map<double, RecordedTrack> by_id;
  for (const std::size_t row : rows) {
    const Sighting sighting{table.at(row, kTime), {table.at(row, kX), table.at(row, kY)}};
    if (std::max(std::abs(sighting.position.x), std::abs(sighting.position.y)) > 1e9) {
      table.fail(row, "x and y must be within 1e9 metres of the origin");
    }
    if (std::abs(sighting.time) > 1e10) table.fail(row, "t must be in seconds, and within 1e10");
    RecordedTrack& track = by_id[table.at(row, kId)];
    if (track.empty() || sighting.time - track.back().time >= kSameTime) {
      track.push_back(sighting);
    } else if (sighting.position != track.back().position) {
      table.fail(row, "id " + number_text(table.at(row, kId)) +
                          " is in two places at t = " + number_text(sighting.time));
    }
  }
  if (by_id.empty()) fail_in(file, "it has no rows of t, id, x and y");
  std::vector<RecordedTrack> tracks;
  tracks.reserve(by_id.size());
  for (auto& entry : by_id) tracks.push_back(std::move(entry.second));
  return tracks;
}

std::vector<RecordedTrack> load_tracks(const std::filesystem::path& file) {
  const auto parse = [&](std::string_view text) { return parse_tracks(text, file); };
  return parse(read_list(file, parse));
}

}  // namespace veer
