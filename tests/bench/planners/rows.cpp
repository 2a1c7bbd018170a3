#include "tests/bench/planners/rows.hpp"

#include <map>

namespace veer::bench {
namespace {

std::unique_ptr<Workload> load_row(const std::filesystem::path& data, const std::string& workload,
                                   const std::string& map) {
  const std::map<std::string, std::string> ros_files{{"nav2_depot", "depot.yaml"},
                                                     {"nav2_warehouse", "warehouse.yaml"},
                                                     {"nav2_random20", "100by100_20.yaml"}};
  const auto queries =
      data / "workloads" / (workload == "repair" ? "weighted" : workload) / (map + ".scen");
  const auto plain_map = data / "movingai" / (map + ".map");
  if (workload == "static") return load_queries_workload(queries, plain_map, false);
  if (workload == "changes") return load_queries_workload(queries, {}, false);
  if (workload == "missions") return load_missions_workload(queries, plain_map);
  const auto ros_map = data / "ros" / map / ros_files.at(map);
  return workload == "weighted" ? load_queries_workload(queries, ros_map, true)
                                : load_repair_workload(queries, ros_map);
}

}  // namespace

std::vector<Row> rows_in(const std::filesystem::path& data) {
  std::vector<Row> rows{{"static", "AcrosstheCape", 150},   {"static", "maze512-32-0", 760},
                        {"static", "16room_000", 60},       {"static", "random512-20-0", 15},
                        {"static", "Berlin_0_512", 200},    {"changes", "dao_arena2", 65},
                        {"changes", "switch", 80},          {"missions", "16room_000", 390},
                        {"missions", "Berlin_0_512", 450},  {"missions", "random512-20-0", 230},
                        {"missions", "maze512-32-0", 200},  {"weighted", "nav2_depot", 28},
                        {"weighted", "nav2_warehouse", 55}, {"weighted", "nav2_random20", 70},
                        {"repair", "nav2_depot", 10},       {"repair", "nav2_warehouse", 100},
                        {"repair", "nav2_random20", 100}};
  for (Row& row : rows) {
    row.load = [data, workload = row.workload, map = row.map] {
      return load_row(data, workload, map);
    };
  }
  return rows;
}

}  // namespace veer::bench
