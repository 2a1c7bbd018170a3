// The static, changes and weighted workloads: a file of queries, perhaps with patches between them.

#include <veer/fields/inflation.hpp>

#include "config/queries/query_file.hpp"
#include "run/stopwatch.hpp"
#include "tests/bench/planners/workload.hpp"

namespace veer::bench {
namespace {

class QueriesWorkload final : public Workload {
 public:
  QueriesWorkload(QueryFile file, bool inflated) : file_(std::move(file)) {
    if (!inflated) return;
    const Grid walls = file_.map.grid;
    file_.map.grid = Inflation(walls, kRobotMargin).grid();
  }

  Tally run(const MakeContender& make) override {
    const auto contender = make(file_.map.grid, will());
    Tally tally;
    for (const Query& query : file_.queries) {
      Answer answer;
      tally.seconds += seconds_taken([&] { answer = ask(*contender, query); });
      tally.expansions += contender->expansions();
      tally.mismatches += same_answer(answer, query.cost) ? 0 : 1;
    }
    return tally;
  }

  int verify(const MakeContender& make) override {
    Grid map = file_.map.grid;
    const auto contender = make(map, will());
    int mismatches = 0;
    for (const Query& query : file_.queries) {
      file_.apply_stamps(query, map);
      const Answer answer = ask(*contender, query);
      mismatches += route_is_sound(*contender, map, query.start, query.goal, answer) ? 0 : 1;
    }
    return mismatches;
  }

 private:
  [[nodiscard]] MapWill will() const {
    return file_.patches.empty() ? MapWill::kStay : MapWill::kChange;
  }

  Answer ask(Contender& contender, const Query& query) const {
    for (const Stamp& stamp : query.stamps) {
      const Patch& patch = file_.patches[stamp.patch];
      for (int y = 0; y < patch.height; ++y) {
        contender.write_row(stamp.corner + Offset{0, y},
                            std::span(patch.costs).subspan(y * patch.width, patch.width));
      }
    }
    return contender.plan(query.start, query.goal);
  }

  QueryFile file_;
};

}  // namespace

std::unique_ptr<Workload> load_queries_workload(const std::filesystem::path& queries,
                                                const std::filesystem::path& map, bool inflated) {
  return std::make_unique<QueriesWorkload>(load_queries(queries, map), inflated);
}

}  // namespace veer::bench
