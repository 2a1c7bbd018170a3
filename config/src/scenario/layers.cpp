#include <algorithm>
#include <cmath>

#include "config/io/words.hpp"
#include "config/maps/map_file.hpp"
#include "images/grey_image.hpp"
#include "io/lines.hpp"
#include "maps/letters.hpp"
#include "scenario/sections.hpp"

namespace veer {
namespace {

constexpr NumberRange kAltitudes{-1e6, 1e6};

void check_covers_map(const YamlValue& value, int width, int height, const Grid& grid) {
  if (width == grid.width() && height == grid.height()) return;
  value.fail("is " + size_text(width, height) + ", but the map is " +
             size_text(grid.width(), grid.height()));
}

// A layer whose rows are as drawn, in the order of the map's cells.
template <class Value>
std::vector<Value> in_grid_order(std::vector<Value> drawn, const Map& map) {
  const std::ptrdiff_t width = map.grid.width();
  for (int row = 0; row < map.grid.height() / 2 && map.y_axis == YAxis::kUp; ++row) {
    const auto first = drawn.begin() + row * width;
    std::swap_ranges(first, first + width, drawn.begin() + cell_of_pixel(map, 0, row).y * width);
  }
  return drawn;
}

// A list of numbers, or one text with spaces between them.
std::vector<float> read_altitude_row(const YamlValue& row) {
  std::vector<float> heights;
  if (row.is_list()) {
    for (const YamlValue& item : row.list()) {
      heights.push_back(static_cast<float>(item.number(kAltitudes)));
    }
    return heights;
  }
  const std::string text = row.text();
  for (std::string_view rest = trimmed(text); !rest.empty();) {
    const std::string_view word = take_word(rest);
    const std::optional<double> height = parse_number(word);
    if (!height || !(std::abs(*height) <= kAltitudes.high)) {
      row.fail("has " + in_quotes(word) + ", which is not a height");
    }
    heights.push_back(static_cast<float>(*height));
  }
  return heights;
}

std::vector<float> read_altitude_rows(const YamlValue& value, const Grid& grid) {
  const std::vector<YamlValue> rows = value.list();
  check_covers_map(value, grid.width(), static_cast<int>(rows.size()), grid);
  std::vector<float> heights;
  for (const YamlValue& row : rows) {
    const std::vector<float> line = read_altitude_row(row);
    if (std::ssize(line) != grid.width()) {
      row.fail("has " + std::to_string(line.size()) + " heights, but the map is " +
               std::to_string(grid.width()) + " wide");
    }
    heights.insert(heights.end(), line.begin(), line.end());
  }
  return heights;
}

std::vector<float> read_altitude_image(const YamlValue& value, DescribedWorld& world) {
  const Section section(value, {"image", "black", "white"});
  const YamlValue name = section.require("image");
  double black = 0;
  section.read("black", black, kAltitudes);
  const double white = section.require("white").number(kAltitudes);
  const GreyImage image = load_image(world.inputs.emplace_back(name.file()));
  check_covers_map(name, image.width, image.height, world.map.grid);
  std::vector<float> heights(image.levels.size());
  std::ranges::transform(image.levels, heights.begin(), [&](GreyImage::Level level) {
    return static_cast<float>(black + (white - black) * level / image.white);
  });
  return heights;
}

}  // namespace

Map read_rows(const YamlValue& value, const CostModel& letters) {
  // Rows are a list of texts, or the lines of one block of text.
  const std::vector<YamlValue> items = value.is_list() ? value.list() : std::vector{value};
  std::vector<std::string> texts(items.size());
  const Legend legend(letters);
  std::vector<std::string_view> rows;
  for (std::size_t i = 0; i < items.size(); ++i) {
    texts[i] = items[i].text();
    for (Lines lines(texts[i], {}); lines.next();) {
      rows.push_back(lines.rest());
      if (const auto fault = legend.fault_in(rows.back(), rows.front().size())) {
        items[i].fail((value.is_list() ? "" : "at y = " + std::to_string(rows.size() - 1) + " ") +
                      *fault);
      }
    }
  }
  if (rows.empty() || std::max(rows.size(), rows.front().size()) > kMaxGridSide) {
    value.fail("must have 1 to 65535 rows of 1 to 65535 letters");
  }
  return legend.draw(rows);
}

void read_terrain_layer(const YamlValue& value, const CostModel& letters, DescribedWorld& world) {
  const Map drawn =
      value.is_list() ? read_rows(value, letters) : load_map(value.file(), letters, world.inputs);
  check_covers_map(value, drawn.grid.width(), drawn.grid.height(), world.map.grid);
  const std::span<const TerrainKind> kinds = drawn.grid.terrain();
  if (kinds.empty()) return;
  world.map.grid.set_terrain(in_grid_order<TerrainKind>({kinds.begin(), kinds.end()}, world.map));
}

void read_altitude_layer(const YamlValue& value, DescribedWorld& world) {
  world.map.grid.set_altitude(in_grid_order(value.is_mapping()
                                                ? read_altitude_image(value, world)
                                                : read_altitude_rows(value, world.map.grid),
                                            world.map));
}

}  // namespace veer
