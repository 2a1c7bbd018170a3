// Version 2 scenarios of the Grid-based Path Planning Competition, and their patch files.

#include <limits>
#include <utility>

#include "config/io/input.hpp"
#include "config/io/words.hpp"
#include "io/long_file.hpp"
#include "io/text_stream.hpp"
#include "queries/formats.hpp"

namespace veer {
namespace {

void expect_keyword_line(Lines& lines, std::string_view keyword) {
  lines.expect_line(in_quotes(keyword));
  lines.expect(keyword);
}

// Each query lists one cost for each of the names here.
struct CostColumns {
  int count = 0;
  int octile = -1;
};

CostColumns read_cost_columns(Lines& lines) {
  expect_keyword_line(lines, "cost");
  CostColumns columns{lines.integer("the number of costs", 1, 128)};
  for (int i = 0; i < columns.count; ++i) {
    if (same_word(lines.word(), "octile")) columns.octile = i;
  }
  lines.expect_end();
  if (columns.octile < 0) lines.fail("Veer checks the cost 'octile', which this script lacks");
  return columns;
}

std::filesystem::path find_patch_file(Lines& lines) {
  expect_keyword_line(lines, "patch");
  if (auto found = find_moved_file(lines.file().parent_path(), lines.rest())) return *found;
  lines.fail("there is no patch file " + in_quotes(lines.rest()) + " beside this one");
}

Stamp read_stamp(Lines& lines, const std::vector<Patch>& patches, MapSize size) {
  read_bucket(lines);
  if (patches.empty()) lines.fail("the patch file holds no patches");
  const int index = lines.integer("the patch", 0, static_cast<int>(patches.size()) - 1);
  const Cell corner{lines.integer("x", 0, size.width - 1), lines.integer("y", 0, size.height - 1)};
  const Patch& patch = patches[index];
  if (corner.x + patch.width > size.width || corner.y + patch.height > size.height) {
    lines.fail("the patch is " + size_text(patch.width, patch.height) + ", and from here it " +
               "overhangs the map of " + size_text(size.width, size.height));
  }
  return {static_cast<std::size_t>(index), corner};
}

std::vector<Query> read_commands(Lines& lines, const std::vector<Patch>& patches, MapSize size,
                                 CostColumns columns) {
  std::vector<Query> queries;
  std::vector<Stamp> stamps;
  while (lines.next()) {
    if (lines.accept("P")) {
      stamps.push_back(read_stamp(lines, patches, size));
    } else if (lines.accept("Q")) {
      Query& query = queries.emplace_back(read_bucket(lines));
      query.stamps = std::exchange(stamps, {});
      read_ends(lines, size, query);
      for (int i = 0; i < columns.count; ++i) {
        const std::optional<double> cost = read_expected_cost(lines);
        if (i == columns.octile) query.cost = cost;
      }
    } else {
      lines.fail("a command starts with P or Q, but this is " + in_quotes(lines.rest()));
    }
    lines.expect_end();
  }
  if (queries.empty()) fail_in(lines.file(), "the script has no queries");
  return queries;
}

int read_patch_count(Lines& lines) {
  expect_keyword_line(lines, "type");
  lines.expect("patch");
  expect_keyword_line(lines, "patches");
  return lines.integer("the number of patches", 0, std::numeric_limits<int>::max());
}

// Throws if the file ends before its last patch does, and keeps none of it.
void skim_patches(const std::filesystem::path& file) {
  std::optional<int> promised;
  int begun = 0;
  MapSize size;
  std::int64_t letters = 0;
  Lines lines({}, file);
  stream_text(file, kMaxListBytes, [&](std::string_view text) {
    lines = Lines(text, file, lines.line_number());
    if (!promised) promised = read_patch_count(lines);
    while (lines.next()) {
      if (lines.accept("patch")) {
        ++begun;
        size = {};
        letters = 0;
      } else if (lines.accept("height")) {
        size.height = lines.integer("the height", 1, kMaxGridSide);
      } else if (lines.accept("width")) {
        size.width = lines.integer("the width", 1, kMaxGridSide);
      } else if (!lines.accept("map")) {
        letters += std::ssize(lines.rest());
      }
    }
  });
  const std::int64_t area = std::int64_t{size.width} * size.height;
  const int whole = begun > 0 && (area == 0 || letters < area) ? begun - 1 : begun;
  if (whole >= promised.value_or(0)) return;
  lines.fail("the file is cut short: it holds " + std::to_string(whole) + " of the " +
             std::to_string(promised.value_or(0)) + " patches that its header promises");
}

}  // namespace

std::vector<Patch> parse_patches(std::string_view text, const std::filesystem::path& file) {
  Lines lines(text, file);
  const int count = read_patch_count(lines);
  const Legend legend;
  std::vector<Patch> patches;
  for (int index = 0; index < count; ++index) {
    expect_keyword_line(lines, "patch");
    lines.expect(std::to_string(index));
    const std::vector<std::string_view> rows = read_map_rows(lines, legend);
    Patch patch{static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
    for (const std::string_view row : rows) {
      for (const char letter : row) patch.costs.push_back(legend.cost_of(letter));
    }
    patches.push_back(std::move(patch));
  }
  if (lines.next()) {
    lines.fail("the header promises " + std::to_string(count) + " patches, but more follows");
  }
  return patches;
}

QueryFile read_gppc_script(Lines& lines) {
  const MapSize size = read_map_size(lines);
  const CostColumns columns = read_cost_columns(lines);
  const std::filesystem::path patch_file = find_patch_file(lines);
  expect_keyword_line(lines, "commands");
  if (LongFile::at(patch_file, kMaxListBytes)) skim_patches(patch_file);
  std::vector<Patch> patches = parse_patches(read_text(patch_file, kMaxListBytes), patch_file);
  std::vector<Query> queries = read_commands(lines, patches, size, columns);
  return {lines.file(),
          {Grid(size.width, size.height, kLetterFrame), YAxis::kDown},
          std::move(patches),
          std::move(queries),
          {lines.file(), patch_file}};
}

}  // namespace veer
