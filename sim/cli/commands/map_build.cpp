#include <fmt/format.h>

#include <veer/core/error.hpp>

#include "cli/console.hpp"
#include "cli/invocation.hpp"
#include "cli/written_files.hpp"
#include "config/io/output.hpp"
#include "config/maps/map_file.hpp"
#include "logs/log_map.hpp"

namespace veer {
namespace {

void read_metres(const Invocation& call, const std::string& flag, double& metres) {
  metres = call.number(flag).value_or(metres);
  if (metres >= 0.001 && metres <= 1000) return;
  throw Error(fmt::format("{} is {}, but must be from 0.001 to 1000 metres", flag, metres));
}

ExitCode perform_map_build(const Invocation& call) {
  LogMapOptions options;
  read_metres(call, "--resolution", options.resolution);
  read_metres(call, "--range", options.range);
  const std::vector<std::filesystem::path> outputs = files_of_saved_map(call.text("--out"));
  const std::vector<std::filesystem::path> inputs{call.text("LOG")};
  for (const std::filesystem::path& output : outputs) check_not_an_input(output, inputs);
  std::vector<std::string> warnings;
  const std::vector<LoggedScan> log = load_carmen_log(call.text("LOG"), &warnings);
  print_warnings(warnings);
  const Map map{map_from_log(log, options, call.stop())};
  OutputSet written;
  print_warnings(write_map(map, call.text("--out"), written));
  commit_unless_stopped(written, call.stop());
  print_written_files(outputs, call.json());
  return ExitCode::kDone;
}

}  // namespace

Command map_build_command() {
  return {.name = "map build",
          .summary = "Make a map from a laser log with known poses",
          .flags = {file_argument(
                        "LOG", "A CARMEN log with FLASER or ROBOTLASER1 lines, plain or gzipped"),
                    {.name = "--out",
                     .value = "MAP",
                     .help = "The ROS map to write (.yaml, .pgm or .png)",
                     .required = true,
                     .completes = Completes::kFile},
                    {.name = "--resolution",
                     .value = "METRES",
                     .help = "The side of a cell; 0.05 by default"},
                    {.name = "--range",
                     .value = "METRES",
                     .help = "Mark no returns from further away; 20 by default"},
                    json_flag()},
          .examples = {"map build lab.log --out lab.yaml",
                       "map build lab.log --out lab.png --resolution 0.1 --range 10"},
          .perform = perform_map_build};
}

}  // namespace veer
