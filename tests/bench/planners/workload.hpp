#pragma once

#include <cmath>
#include <filesystem>
#include <memory>

#include <veer/fields/inflation_options.hpp>

#include "tests/bench/planners/contender.hpp"

namespace veer::bench {

inline constexpr InflationOptions kRobotMargin{.robot_radius = 0.22, .radius = 0.55, .decay = 3};

struct Tally {
  double seconds = 0;
  int mismatches = 0;
  std::int64_t expansions = 0;
};

// One row of the table, with its files loaded.
class Workload {
 public:
  virtual ~Workload() = default;

  // Does the work once, timed, and counts wrong answers among those that it knows beforehand.
  virtual Tally run(const MakeContender& make) = 0;
  // Counts wrong answers among the rest, by slow means.
  virtual int verify(const MakeContender& /*make*/) { return 0; }
  // The greatest ratio of a replan's expansions to a fresh search's; 0 if that is not measured.
  virtual double worst_replan(const MakeContender& /*make*/) { return 0; }
};

// `map` may be empty for a file that brings its own.
std::unique_ptr<Workload> load_queries_workload(const std::filesystem::path& queries,
                                                const std::filesystem::path& map, bool inflated);
std::unique_ptr<Workload> load_missions_workload(const std::filesystem::path& queries,
                                                 const std::filesystem::path& map);
std::unique_ptr<Workload> load_repair_workload(const std::filesystem::path& queries,
                                               const std::filesystem::path& map);

inline bool same_answer(Answer a, Answer b) {
  return a && b ? std::abs(*a - *b) <= 0.0051 + 1e-5 * *b : a == b;
}

// Whether the contender's last route is legal on `map`, joins the two cells and costs `answer`.
bool route_is_sound(const Contender& contender, const Grid& map, Cell start, Cell goal,
                    Answer answer);

}  // namespace veer::bench
