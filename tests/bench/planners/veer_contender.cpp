#include <veer/planners/registry.hpp>

#include "tests/bench/planners/contender.hpp"

namespace veer::bench {
namespace {

class VeerContender final : public Contender {
 public:
  VeerContender(const std::string& name, Grid map)
      : grid_(std::move(map)),
        planner_(make_planner(name, grid_, {.costs = {.unknown = UnknownCells::kBlocked}})) {}

  void write(std::span<const Change> changes) override {
    for (const Change& change : changes) grid_.set(change.cell, change.after);
  }
  void write_row(Cell first, std::span<const CellCost> costs) override {
    grid_.set_row(first, costs);
  }
  Answer plan(Cell start, Cell goal) override {
    planner_->plan({.start = start, .goal = goal}, plan_);
    return plan_.found() ? Answer(plan_.exact_cost().cells()) : std::nullopt;
  }
  [[nodiscard]] Cell next_cell() const override { return plan_.path().next(); }
  [[nodiscard]] Path route() const override { return plan_.path(); }
  [[nodiscard]] std::int64_t expansions() const override { return plan_.expansions(); }

 private:
  Grid grid_;
  std::unique_ptr<Planner> planner_;
  Plan plan_;
};

}  // namespace

MakeContender veer_contender(const std::string& planner) {
  return [planner](const Grid& map, MapWill /*will*/) {
    return std::make_unique<VeerContender>(planner, map);
  };
}

}  // namespace veer::bench
