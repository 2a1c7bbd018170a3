#include "describe.hpp"

#include <algorithm>
#include <iomanip>
#include <sstream>

namespace veer::conformance {
namespace {

std::ostream& operator<<(std::ostream& out, Cell cell) {
  return out << '(' << cell.x << ", " << cell.y << ')';
}

std::ostream& operator<<(std::ostream& out, Box box) {
  return box.min == box.max ? out << box.min : out << box.min << " to " << box.max;
}

template <class Value>
void print_layer(std::ostream& out, const char* name, const std::vector<Value>& layer, int width) {
  if (layer.empty()) return;
  out << "  " << name << ':';
  for (std::size_t i = 0; i < layer.size(); ++i) {
    out << (i % width == 0 ? "\n   " : "") << ' ' << std::setw(3) << +layer[i];
  }
  out << '\n';
}

void print(std::ostream& out, const Layout& layout) {
  out << layout.width << " × " << layout.height << " map, resolution " << layout.resolution;
  for (std::size_t i = 0; i < layout.cells.size(); ++i) {
    out << (i % layout.width == 0 ? "\n    " : "") << letter_of(layout.cells[i]);
  }
  out << '\n';
  if (std::ranges::any_of(layout.cells, [](int cost) { return cost > kFree && cost < kLethal; })) {
    print_layer(out, "costs", layout.cells, layout.width);
  }
  print_layer(out, "terrain", layout.terrain, layout.width);
  print_layer(out, "altitude", layout.altitude, layout.width);
}

void print(std::ostream& out, const CostModel& costs) {
  out << "costs: moves " << text_of(costs.moves) << ", weight " << costs.weight;
  if (costs.unknown == UnknownCells::kBlocked) out << ", unknown blocked";
  for (const auto& [kind, weight] : costs.terrain) out << ", terrain " << +kind << ": " << weight;
  if (costs.climb > 0) out << ", climb " << costs.climb;
  if (costs.descent > 0) out << ", descent " << costs.descent;
  if (costs.turn_penalty > 0) out << ", turn_penalty " << costs.turn_penalty;
  out << '\n';
}

void print(std::ostream& out, const Fill& fill) {
  out << "set " << fill.box << " = " << +fill.cost << '\n';
}

void print(std::ostream& out, const Grow& grow) {
  out << "grow to hold " << grow.box << ", filled with " << +grow.fill << '\n';
}

void print(std::ostream& out, const Replace& replace) {
  out << "replace with a ";
  print(out, replace.layout);
}

void print(std::ostream& out, const Ask& ask) {
  out << "plan " << ask.start << " to " << ask.goal;
  for (const Cell goal : ask.other_goals) out << " or " << goal;
  if (ask.heading) out << ", heading " << Cell{} + *ask.heading;
  if (ask.budget.expansions) out << ", budget " << *ask.budget.expansions << " expansions";
  if (ask.budget.time) out << ", budget " << ask.budget.time->count() << " ns";
  if (ask.budget.expansions || ask.budget.time) out << (ask.once ? ", once" : ", until it ends");
  if (ask.stop == Stop::kNeverFired) out << ", with a stop token";
  if (ask.stop == Stop::kFired) out << ", with a stop token that has fired";
  if (ask.show_expanded) out << ", listing expanded cells";
  out << '\n';
}

}  // namespace

std::string text_of(Moves moves) {
  if (moves == Moves::kEight) return "eight";
  return moves == Moves::kFour ? "four" : "eight_uniform";
}

std::string text_of(Cost cost) {
  return std::to_string(cost.cells()) + " (" + std::to_string(cost.units()) + " units)";
}

std::string text_of(std::span<const Cell> cells) {
  std::ostringstream out;
  for (const Cell& cell : cells) out << (&cell == cells.data() ? "" : " ") << cell;
  return out.str();
}

std::string text_of(const Trial& trial) {
  std::ostringstream out;
  print(out, trial.options.costs);
  out << "capacity " << trial.options.capacity << ", planner seed " << trial.options.seed
      << ", journal_capacity " << trial.journal_capacity << '\n';
  print(out, trial.layout);
  for (const Step& step : trial.steps)
    std::visit([&](const auto& kind) { print(out, kind); }, step);
  return out.str();
}

char letter_of(CellCost cost) {
  if (cost == kUnknown) return '?';
  return cost > kMaxGraded ? '@' : '.';
}

}  // namespace veer::conformance
