#include <algorithm>
#include <cmath>

#include <veer/fields/occupancy.hpp>

#include "config/io/input.hpp"
#include "config/io/words.hpp"
#include "config/maps/map_file.hpp"
#include "core/spelling.hpp"
#include "images/grey_image.hpp"
#include "maps/ros_map.hpp"

namespace veer {
namespace {

enum class RosMode : std::uint8_t { kTrinary, kScale, kRaw };

// How greys become costs. The defaults are what ROS's map saver writes.
struct GreyRule {
  RosMode mode = RosMode::kTrinary;
  bool negate = false;
  double occupied = 0.65;
  double free = 0.196;

  [[nodiscard]] CellCost cost_of(int level, int white) const {
    if (mode == RosMode::kRaw) {
      return cost_of_occupancy(static_cast<int>(std::lround(255.0 * level / white)));
    }
    const double shade = static_cast<double>(level) / white;
    const double occupancy = negate ? shade : 1 - shade;
    if (occupancy >= occupied) return kLethal;
    if (occupancy <= free) return kFree;
    if (mode == RosMode::kTrinary) return kUnknown;
    return cost_of_occupancy(
        static_cast<int>(std::lround(100 * (occupancy - free) / (occupied - free))));
  }
};

// Other tools add keys of their own, so one that is unknown earns only a warning.
void check_ros_keys(const YamlValue& document, std::vector<std::string>& warnings) {
  const std::vector<std::string> known = {"image",           "resolution",  "origin", "negate",
                                          "occupied_thresh", "free_thresh", "mode"};
  std::vector<std::string> seen;
  for (const auto& [key, value] : document.entries()) {
    const std::string name = lower_case(key);
    if (std::ranges::count(known, name) == 0) {
      warnings.push_back(value.place() + " is not a key of a ROS map, and is ignored; " +
                         suggest(name, known));
      continue;
    }
    if (std::ranges::count(seen, name) > 0) value.fail("is repeated; keep one");
    seen.push_back(name);
  }
}

YamlValue required_ros_key(const YamlValue& document, std::string_view key) {
  if (auto value = document.peek(key)) return *value;
  document.fail("needs the key " + in_quotes(key) + " to be a ROS map" +
                (document.peek("world") ? "; it looks like a scenario" : ""));
}

GreyRule read_grey_rule(const YamlValue& document, std::vector<std::string>& warnings) {
  GreyRule rule;
  if (const auto mode = document.peek("mode")) {
    rule.mode = mode->choice<RosMode>(
        {{"trinary", RosMode::kTrinary}, {"scale", RosMode::kScale}, {"raw", RosMode::kRaw}});
  }
  if (const auto negate = document.peek("negate")) rule.negate = negate->boolean();
  if (rule.mode == RosMode::kRaw) return rule;
  const auto read_threshold = [&](const std::string& key, double& threshold) {
    if (const auto value = document.peek(key)) {
      threshold = value->number(kZeroToOne);
    } else {
      warnings.push_back(document.place() + " has no " + key + "; took " + number_text(threshold));
    }
  };
  read_threshold("occupied_thresh", rule.occupied);
  read_threshold("free_thresh", rule.free);
  if (rule.free > rule.occupied) {
    warnings.push_back(document.place() + " has a free_thresh above its occupied_thresh; " +
                       "greys that meet both are occupied");
  }
  return rule;
}

Pose read_ros_origin(const YamlValue& origin, std::vector<std::string>& warnings) {
  const std::vector<YamlValue> parts = origin.is_list() ? origin.list() : std::vector<YamlValue>();
  if (parts.size() == 3 && (parts[2].is("nan") || parts[2].is("-nan") || parts[2].is(".nan"))) {
    warnings.push_back(origin.place() + " has a yaw that is not a number; took 0");
    return {parts[0].number(kCoordinates), parts[1].number(kCoordinates)};
  }
  const double yaw = origin.numbers(3, 3, "[x, y, yaw]")[2];
  return {parts[0].number(kCoordinates), parts[1].number(kCoordinates), yaw};
}

// Returns how many cells would have another cost if colours were averaged.
std::size_t paint_from_image(const GreyImage& image, const GreyRule& rule, Grid& grid) {
  std::vector<CellCost> table(image.white + 1);
  for (int level = 0; level <= image.white; ++level)
    table[level] = rule.cost_of(level, image.white);
  std::vector<CellCost> row(image.width);
  const bool has_alpha = !image.see_through.empty() && rule.mode != RosMode::kRaw;
  std::size_t pixel = 0;
  std::size_t doubtful = 0;
  for (int y = image.height - 1; y >= 0; --y) {
    for (CellCost& cost : row) {
      const bool see_through = has_alpha && image.see_through[pixel];
      cost = see_through ? kUnknown : table[image.levels[pixel]];
      if (!image.averages.empty() && !see_through && table[image.averages[pixel]] != cost)
        ++doubtful;
      ++pixel;
    }
    grid.set_row({0, y}, row);
  }
  return doubtful;
}

// Savers write unknown space as grey 205, which a common threshold reads back as free.
std::ptrdiff_t unknown_pixels_turned_free(const GreyImage& image, const GreyRule& rule) {
  const int level = static_cast<int>(std::lround(image.white * 205.0 / 255));
  const bool applies = rule.mode == RosMode::kTrinary && !rule.negate && image.white >= 255;
  if (!applies || rule.cost_of(level, image.white) != kFree) return 0;
  return std::ranges::count(image.levels, level);
}

}  // namespace

Map read_ros_map(const YamlValue& document, const std::filesystem::path& file,
                 std::vector<std::filesystem::path>& inputs) {
  std::vector<std::string> warnings;
  check_ros_keys(document, warnings);
  const YamlValue name = required_ros_key(document, "image");
  const GridOptions frame{
      .resolution = required_ros_key(document, "resolution").number(kResolutions),
      .origin = read_ros_origin(required_ros_key(document, "origin"), warnings)};
  const GreyRule rule = read_grey_rule(document, warnings);

  const auto image_file = find_moved_file(file.parent_path(), name.text());
  if (!image_file) {
    name.fail("is " + in_quotes(name.text()) +
              ", but there is no such file; put it beside this one");
  }
  const GreyImage image = load_image(*image_file);
  inputs.push_back(*image_file);
  if (const std::ptrdiff_t count = unknown_pixels_turned_free(image, rule)) {
    warnings.push_back(file.string() + ": a free_thresh of " + number_text(rule.free) + " makes " +
                       std::to_string(count) +
                       " pixels of grey 205 free, though savers mean unknown by it; " +
                       "0.196 keeps them unknown");
  }
  Map map{Grid(image.width, image.height, frame), YAxis::kUp, std::move(warnings)};
  if (const std::size_t count = paint_from_image(image, rule, map.grid)) {
    map.warnings.push_back(image_file->string() +
                           ": colours became grey by their luma, as in Nav2 since Jazzy; averaging "
                           "them, as earlier releases of ROS do, would change " +
                           std::to_string(count) + " of its cells");
  }
  if (image.is_lossy)
    map.warnings.push_back(
        image_file->string() +
        ": JPEG blurs the edges of walls and of unknown space; prefer PNG or PGM");
  return map;
}

}  // namespace veer
