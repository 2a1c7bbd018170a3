#include <algorithm>

#include <veer/core/error.hpp>

#include "cli/invocation.hpp"
#include "cli/written_files.hpp"
#include "config/generate/world_scenario.hpp"
#include "config/io/output_set.hpp"
#include "config/maps/map_file.hpp"

namespace veer {
namespace {

GeneratorOptions generator_options_of(const Invocation& call) {
  // The generator knows the true limits, and names them.
  const auto whole = [&](const char* flag) -> std::optional<int> {
    const std::optional<std::int64_t> value = call.integer(flag, 0, 1'000'000'000);
    return value ? std::optional(static_cast<int>(*value)) : std::nullopt;
  };
  GeneratorOptions options;
  if (call.has("--kind")) {
    const std::vector<std::string> kinds = world_kind_names();
    options.kind =
        static_cast<WorldKind>(std::ranges::find(kinds, call.text("--kind")) - kinds.begin());
  }
  options.width = whole("--width").value_or(options.width);
  options.height = whole("--height").value_or(options.height);
  options.seed = read_query_settings(call.overrides()).planner.options.seed;
  options.size = whole("--size");
  options.passage = whole("--passage");
  options.density = call.number("--density");
  options.change_rate = call.number("--change-rate").value_or(0);
  options.duration = whole("--duration");
  options.resolution = call.number("--resolution");
  return options;
}

ExitCode perform_map_generate(const Invocation& call) {
  GeneratorOptions options = generator_options_of(call);
  const std::filesystem::path scenario = call.text("--scenario");
  std::vector<std::filesystem::path> files = files_of_saved_map(call.text("--out"));
  const bool is_ros = files.size() > 1;
  if (is_ros && !options.resolution) options.resolution = 1;
  if (!is_ros && options.resolution) {
    throw Error("a Moving AI map has no resolution; end --out in .yaml for a ROS map");
  }
  if (options.change_rate > 0 && scenario.empty()) {
    throw Error("a map cannot hold changes; add --scenario FILE to have them written as events");
  }
  const auto in_full = [](const std::filesystem::path& file) {
    return std::filesystem::weakly_canonical(std::filesystem::absolute(file));
  };
  if (!scenario.empty() && std::ranges::count(files, in_full(scenario), in_full) > 0) {
    throw Error("--scenario " + scenario.string() + " is part of the map; choose another name");
  }

  const GeneratedWorld world = generate_world(options);
  const std::string text =
      scenario.empty()
          ? ""
          : scenario_text(
                world, in_full(files.front()).lexically_relative(in_full(scenario).parent_path()));
  OutputSet written;
  write_map(world.map, call.text("--out"), written);
  if (!scenario.empty()) {
    written.add(scenario).write(text);
    files.push_back(scenario);
  }
  commit_unless_stopped(written, call.stop());
  print_written_files(files, call.json());
  return ExitCode::kDone;
}

}  // namespace

Command map_generate_command() {
  return {
      .name = "map generate",
      .summary = "Make a seeded map, and a scenario in which it changes",
      .flags = {{.name = "--out",
                 .value = "MAP",
                 .help = "Ends in .map for Moving AI; .yaml, .pgm or .png for ROS",
                 .required = true,
                 .completes = Completes::kFile},
                {.name = "--kind",
                 .value = "KIND",
                 .help = "The layout (default rooms)",
                 .choices = world_kind_names()},
                {"--width", "N", "In cells (default 64)"},
                {"--height", "N", "In cells (default 48)"},
                {"--seed", "N", "The same seed gives the same world (default 0)"},
                {"--size", "N", "The cells across a room, a shelf, a piece of clutter or a trap"},
                {"--passage", "N", "The cells across a door, a corridor or an aisle"},
                {"--density", "X", "0 to 1: how much of what could block the way does"},
                {"--resolution", "M", "The metres across a cell of a ROS map (default 1)"},
                {.name = "--scenario",
                 .value = "FILE",
                 .help = "Also write a scenario with a start, a goal and the changes",
                 .completes = Completes::kFile},
                {"--change-rate", "X", "Changes a tick, on average (default 0)"},
                {"--duration", "N", "The ticks for which changes go on"},
                json_flag()},
      .examples = {"map generate --kind maze --width 128 --height 128 --seed 3 --out maze.map",
                   "map generate --kind warehouse --resolution 0.5 --out depot.yaml",
                   "map generate --change-rate 0.2 --out rooms.map --scenario rooms.yaml"},
      .perform = perform_map_generate};
}

}  // namespace veer
