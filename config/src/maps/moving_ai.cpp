#include "maps/moving_ai.hpp"

#include <optional>

#include "config/io/input.hpp"
#include "config/io/words.hpp"
#include "config/maps/map_file.hpp"
#include "io/text_stream.hpp"

namespace veer {
namespace {

char moving_ai_letter(const Grid& grid, Cell cell) {
  if (grid.at(cell) > kMaxGraded) return '@';
  const TerrainKind kind = grid.terrain().empty() ? 0 : grid.terrain()[grid.index_of(cell)];
  return kind > ' ' && kind <= '~' ? static_cast<char>(kind) : '.';
}

std::vector<std::string> lost_in_moving_ai(const Grid& grid) {
  std::vector<std::string> lost;
  const CellCounts counts = count_cells(grid);
  if (counts.unknown > 0) {
    lost.push_back(std::to_string(counts.unknown) + " unknown cells were written as blocked");
  }
  if (counts.graded > 0) {
    lost.push_back(std::to_string(counts.graded) +
                   " graded cells were written as free, or as blocked if inscribed");
  }
  if (grid.frame() != Frame(kLetterFrame.resolution, kLetterFrame.origin)) {
    lost.emplace_back("a Moving AI map has no resolution or origin; its coordinates are cells");
  }
  return lost;
}

void read_map_type(Lines& lines) {
  lines.expect_line("'type octile'");
  lines.expect("type");
  lines.expect("octile");
  lines.expect_end();
}

MapSize read_up_to_rows(Lines& lines) {
  const MapSize size = read_map_size(lines);
  lines.expect_line("'map'");
  lines.expect("map");
  lines.expect_end();
  return size;
}

std::string_view checked_row(const Lines& lines, MapSize size, const Legend& legend) {
  if (const auto fault = legend.fault_in(lines.rest(), size.width)) lines.fail("the row " + *fault);
  return lines.rest();
}

[[noreturn]] void fail_as_rows_missing(const Lines& lines, std::int64_t rows, MapSize size) {
  lines.fail("the file is cut short: it holds " + std::to_string(rows) + " of the " +
             std::to_string(size.height) + " rows that its header promises");
}

}  // namespace

MapSize read_map_size(Lines& lines) {
  MapSize size;
  while (size.width == 0 || size.height == 0) {
    lines.expect_line("the size of the map");
    if (size.width == 0 && lines.accept("width")) {
      size.width = lines.integer("the width", 1, kMaxGridSide);
    } else {
      lines.expect(size.height == 0 ? "height" : "width");
      size.height = lines.integer("the height", 1, kMaxGridSide);
    }
    lines.expect_end();
  }
  if (std::int64_t{size.width} * size.height > kMaxGridCells) {
    lines.fail("a map of " + size_text(size.width, size.height) +
               " passes the limit of 2^30 cells");
  }
  return size;
}

std::vector<std::string_view> read_map_rows(Lines& lines, const Legend& legend) {
  const MapSize size = read_up_to_rows(lines);
  std::vector<std::string_view> rows;
  while (std::ssize(rows) < size.height) {
    if (!lines.next()) fail_as_rows_missing(lines, std::ssize(rows), size);
    rows.push_back(checked_row(lines, size, legend));
  }
  return rows;
}

void skim_moving_ai_map(const std::filesystem::path& file, const Legend& legend) {
  std::optional<MapSize> size;
  int rows = 0;
  Lines lines({}, file);
  stream_text(file, kMaxBulkBytes, [&](std::string_view text) {
    lines = Lines(text, file, lines.line_number());
    if (!size) {
      read_map_type(lines);
      size = read_up_to_rows(lines);
    }
    for (; rows < size->height && lines.next(); ++rows) checked_row(lines, *size, legend);
  });
  if (size && rows < size->height) fail_as_rows_missing(lines, rows, *size);
}

Map parse_moving_ai_map(std::string_view text, const std::filesystem::path& file,
                        const Legend& legend) {
  Lines lines(text, file);
  read_map_type(lines);
  const std::vector<std::string_view> rows = read_map_rows(lines, legend);
  if (lines.next()) {
    lines.fail("the header promises " + std::to_string(rows.size()) + " rows, but more follow");
  }
  return legend.draw(rows);
}

std::vector<std::string> write_moving_ai_map(const Map& map, OutputFile& output) {
  const Grid& grid = map.grid;
  output.write("type octile\nheight " + std::to_string(grid.height()) + "\nwidth " +
               std::to_string(grid.width()) + "\nmap\n");
  std::string row(grid.width() + 1, '\n');
  for (int from_top = 0; from_top < grid.height(); ++from_top) {
    for (int x = 0; x < grid.width(); ++x) {
      row[x] = moving_ai_letter(grid, cell_of_pixel(map, x, from_top));
    }
    output.write(row);
  }
  return lost_in_moving_ai(grid);
}

}  // namespace veer
