#pragma once

#include <sstream>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "tests/support/run_veer.hpp"
#include "tests/support/scratch_folder.hpp"

namespace veer::testing {

inline std::vector<std::string> split_at(char separator, const std::string& text) {
  std::vector<std::string> parts;
  std::istringstream stream(text + separator);
  for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
  return parts;
}

// A folder with two small scenarios, and ways to compare planners on them.
class ComparingTest : public ::testing::Test {
 protected:
  ComparingTest() {
    folder.write("rooms.yaml",
                 "world: {generate: {kind: rooms, width: 32, height: 24, change_rate: 0.5}}\n"
                 "agent: {sensor: {type: square, range: 3}}\n");
    write_door_map("..........");
    folder.write("door.yaml",
                 "world: {map: door.map, events: [{at: 2, block: [5, 0, 5, 1]}]}\n"
                 "agent: {start: [0, 0], goal: [9, 0], knows: map}\n");
    write_suite(
        "scenarios: [rooms.yaml, door.yaml]\nplanners: [astar, greedy]\nseeds: [1, 2, 3]\n");
  }

  void write_suite(const std::string& text) { folder.write("suite.yaml", text); }
  void write_door_map(const std::string& last_row) {
    folder.write("door.map", "type octile\nheight 3\nwidth 10\nmap\n..........\n..........\n" +
                                 last_row + "\n");
  }

  CliResult compare(const std::string& out, const std::vector<std::string>& flags = {}) {
    std::vector<std::string> words{"compare", folder / "suite.yaml", "--out", folder / out};
    words.insert(words.end(), flags.begin(), flags.end());
    return run_veer(words, registry);
  }

  CliResult merge(const std::vector<std::string>& parts, const std::string& out = "merged") {
    std::vector<std::string> words{"merge", "--out", folder / out};
    for (const std::string& part : parts) words.push_back(folder / part);
    return run_veer(words);
  }

  // The lines of runs.csv after its header, with the two columns of times emptied.
  [[nodiscard]] std::vector<std::string> untimed_rows(const std::string& out) const {
    std::vector<std::string> rows;
    for (const std::string& line : split_at('\n', folder.read(out + "/runs.csv"))) {
      if (line.empty() || line.starts_with("scenario,")) continue;
      std::vector<std::string> fields = split_at(',', line);
      fields.at(10) = fields.at(11) = "";
      std::string& row = rows.emplace_back();
      for (const std::string& field : fields) row += field + ",";
      row.pop_back();
    }
    return rows;
  }

  [[nodiscard]] Json summary_of(const std::string& out, std::size_t planner) const {
    return Json::parse(folder.read(out + "/summary.json")).at("planners")[planner];
  }

  ScratchFolder folder;
  Registry registry = Registry::built_in();
};

}  // namespace veer::testing
