#include "scenario_text.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <sstream>

#include "describe.hpp"

namespace veer::conformance {
namespace {

constexpr std::array<const char*, 8> kHeuristicWords{
    "auto", "zero", "euclidean", "octile", "manhattan", "chebyshev", "landmarks", "portals"};
constexpr std::array<const char*, 3> kTieBreakWords{"deepest", "cross", "lifo"};

// The part of the trial after the map was last grown or replaced.
Trial on_the_last_map(Trial trial) {
  const auto last = std::find_if(trial.steps.rbegin(), trial.steps.rend(), [](const Step& step) {
    return std::holds_alternative<Grow>(step) || std::holds_alternative<Replace>(step);
  });
  trial.skip(trial.steps.rend() - last);
  return trial;
}

// Letters that mean nothing else in a map.
char terrain_letter(TerrainKind kind) { return static_cast<char>('h' + kind % 16); }

void write_event(std::ostream& out, int tick, Box box, CellCost cost) {
  const bool graded = cost > kFree && cost <= kMaxGraded;
  const bool blocks = cost == kInscribed || cost == kLethal;
  out << "    - {at: " << tick << ", "
      << (graded   ? "grade"
          : blocks ? "block"
                   : "clear")
      << ": [" << box.min.x << ", " << box.min.y << ", " << box.max.x << ", " << box.max.y << ']';
  if (graded) out << ", cost: " << +cost;
  out << "}\n";
}

void write_events(std::ostream& out, const Trial& trial) {
  std::ostringstream events;
  for_each_cell(trial.layout.bounds(), [&](Cell cell) {
    const CellCost cost = trial.layout.cells[cell.y * trial.layout.width + cell.x];
    if (cost > kFree && cost <= kMaxGraded) write_event(events, 0, {cell, cell}, cost);
  });
  const bool unknown_blocks = trial.options.costs.unknown == UnknownCells::kBlocked;
  int tick = 0;
  for (const Step& step : trial.steps) {
    if (const auto* fill = std::get_if<Fill>(&step)) {
      const Box box = fill->box.clipped(trial.layout.bounds());
      if (box.empty()) continue;
      write_event(events, tick, box,
                  fill->cost == kUnknown && unknown_blocks ? kLethal : fill->cost);
    } else {
      ++tick;
    }
  }
  if (!events.str().empty()) out << "  events:\n" << events.str();
}

template <class Text>
void write_rows(std::ostream& out, const char* key, const Layout& layout, Text text_at) {
  out << "  " << key << ":\n";
  for (int y = 0; y < layout.height; ++y) {
    out << "    - \"";
    for (int x = 0; x < layout.width; ++x) out << text_at(y * layout.width + x);
    out << "\"\n";
  }
}

void write_world(std::ostream& out, const Trial& trial) {
  const Layout& layout = trial.layout;
  out << "world:\n";
  write_rows(out, "rows", layout, [&](int i) {
    const char letter = letter_of(layout.cells[i]);
    const bool priced =
        !layout.terrain.empty() && trial.options.costs.terrain.contains(layout.terrain[i]);
    return letter == '.' && priced ? terrain_letter(layout.terrain[i]) : letter;
  });
  if (!layout.altitude.empty()) {
    write_rows(out, "altitude", layout,
               [&](int i) { return std::to_string(layout.altitude[i]) + ' '; });
  }
  write_events(out, trial);
}

void write_agent(std::ostream& out, const Trial& trial) {
  const auto is_ask = [](const Step& step) { return std::holds_alternative<Ask>(step); };
  const auto write_cell = [&](Cell cell) {
    out << '[' << std::clamp(cell.x, 0, trial.layout.width - 1) << ", "
        << std::clamp(cell.y, 0, trial.layout.height - 1) << ']';
  };
  out << "agent:\n  start: ";
  write_cell(std::get<Ask>(*std::ranges::find_if(trial.steps, is_ask)).start);
  const Ask& last = std::get<Ask>(trial.steps.back());
  out << "\n  goals: [";
  write_cell(last.goal);
  for (const Cell goal : last.other_goals) {
    out << ", ";
    write_cell(goal);
  }
  out << "]\n";
}

// Rows have a resolution of 1, so prices in map units are scaled to match.
void write_costs(std::ostream& out, const CostModel& costs, double resolution) {
  const auto per_cell = [&](double price) { return std::min(price / resolution, 1000.0); };
  out << "costs:\n  moves: " << text_of(costs.moves) << "\n  weight: " << costs.weight << '\n';
  if (costs.unknown == UnknownCells::kBlocked) out << "  unknown: blocked\n";
  if (costs.climb > 0) out << "  climb: " << per_cell(costs.climb) << '\n';
  if (costs.descent > 0) out << "  descent: " << per_cell(costs.descent) << '\n';
  if (costs.turn_penalty > 0) out << "  turn_penalty: " << per_cell(costs.turn_penalty) << '\n';
  if (!costs.terrain.empty()) out << "  terrain:\n";
  for (const auto& [kind, weight] : costs.terrain) {
    out << "    " << terrain_letter(kind) << ": "
        << (std::isinf(weight) ? "blocked" : std::to_string(weight)) << '\n';
  }
}

void write_planner(std::ostream& out, const std::string& name, const Trial& trial) {
  const PlannerOptions& options = trial.options;
  out << "planner:\n  name: " << name
      << "\n  heuristic: " << kHeuristicWords.at(static_cast<std::size_t>(options.heuristic))
      << "\n  tie_break: " << kTieBreakWords.at(static_cast<std::size_t>(options.tie_break))
      << "\n  queue: " << (options.queue == QueueKind::kHeap ? "heap" : "buckets") << '\n';
  if (options.mark_traps) out << "  mark_traps: true\n";
  if (options.capacity != 0) out << "  capacity: " << options.capacity << '\n';
  for (const Step& step : trial.steps) {
    const Ask* const ask = std::get_if<Ask>(&step);
    if (ask == nullptr || !ask->budget.expansions) continue;
    out << "  budget: {expansions: " << *ask->budget.expansions << "}\n";
    break;
  }
}

}  // namespace

std::string scenario_text(const Fault& fault) {
  std::ostringstream out;
  std::istringstream steps(fault.entry->name + ": " + fault.what + "\nat the last step of this:\n" +
                           text_of(fault.trial));
  for (std::string line; std::getline(steps, line);) out << "# " << line << '\n';

  Trial trial = on_the_last_map(fault.trial);
  if (trial.steps.empty()) trial.steps.emplace_back(Ask{});  // It failed at construction.
  out << "version: 1\nseed: " << trial.options.seed << '\n';
  write_world(out, trial);
  write_agent(out, trial);
  write_costs(out, trial.options.costs, trial.layout.resolution);
  write_planner(out, fault.entry->name, trial);
  return out.str();
}

}  // namespace veer::conformance
