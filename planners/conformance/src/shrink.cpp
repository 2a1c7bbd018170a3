#include "shrink.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace veer::conformance {
namespace {

template <class Value>
std::vector<Value> cropped(const std::vector<Value>& layer, int width, Box kept) {
  std::vector<Value> result;
  if (layer.empty()) return result;
  for_each_cell(kept, [&](Cell cell) { result.push_back(layer[cell.y * width + cell.x]); });
  return result;
}

void crop(Trial& trial, Box kept) {
  const Layout& old = trial.layout;
  trial.layout = {kept.width(),
                  kept.height(),
                  old.resolution,
                  cropped(old.cells, old.width, kept),
                  cropped(old.terrain, old.width, kept),
                  cropped(old.altitude, old.width, kept)};
  const Offset shift = Cell{} - kept.min;
  for (Step& step : trial.steps) {
    if (auto* fill = std::get_if<Fill>(&step)) {
      fill->box = {fill->box.min + shift, fill->box.max + shift};
    } else if (auto* ask = std::get_if<Ask>(&step)) {
      ask->start = ask->start + shift;
      ask->goal = ask->goal + shift;
      for (Cell& goal : ask->other_goals) goal = goal + shift;
    }
  }
}

class Shrinker {
 public:
  explicit Shrinker(Fault fault) : best_(std::move(fault)) {}

  Fault run() {
    // One simplification often opens the way for another.
    for (int pass = 0; pass < 3; ++pass) {
      start_later();
      drop_steps();
      simplify_options();
      simplify_questions();
      crop_map();
      clear_cells();
    }
    return best_;
  }

 private:
  // Keeps the change if the planner still fails.
  bool attempt(const std::function<void(Trial&)>& change) {
    if (effort_left_ < 0) return false;
    Trial trial = best_.trial;
    change(trial);
    effort_left_ -= (std::ssize(trial.layout.cells) + 50) * (std::ssize(trial.steps) + 1);
    std::optional<Fault> fault = replay(*best_.entry, trial);
    if (fault) best_ = std::move(*fault);
    return fault.has_value();
  }

  [[nodiscard]] std::ptrdiff_t step_count() const { return std::ssize(best_.trial.steps); }

  void start_later() {
    for (std::ptrdiff_t kept = 1; kept < step_count(); kept += 1 + kept / 4) {
      if (attempt([&](Trial& trial) { trial.skip(step_count() - kept); })) return;
    }
  }

  void drop_steps() {
    for (std::ptrdiff_t chunk = step_count() / 2; chunk > 0; chunk /= 2) {
      for (std::ptrdiff_t first = 0; first + chunk < step_count();) {
        const auto drop = [&](Trial& trial) {
          trial.steps.erase(trial.steps.begin() + first, trial.steps.begin() + first + chunk);
        };
        if (!attempt(drop)) first += chunk;
      }
    }
  }

  void simplify_options() {
    attempt([](Trial& trial) { trial.journal_capacity = 0; });
    attempt([](Trial& trial) { trial.options.capacity = 0; });
    attempt([](Trial& trial) { trial.options.costs = {}; });
    attempt([](Trial& trial) { trial.options.costs.terrain.clear(); });
    attempt([](Trial& trial) { trial.options.costs.turn_penalty = 0; });
    attempt([](Trial& trial) { trial.layout.resolution = 1; });
    attempt([](Trial& trial) { trial.layout.terrain.clear(); });
    attempt([](Trial& trial) { trial.layout.altitude.clear(); });
  }

  void simplify_questions() {
    const auto attempt_on = [&](std::ptrdiff_t index, void (*change)(Ask&)) {
      if (index >= step_count() || !std::holds_alternative<Ask>(best_.trial.steps[index])) return;
      attempt([&](Trial& trial) { change(std::get<Ask>(trial.steps[index])); });
    };
    for (std::ptrdiff_t i = 0; i < step_count(); ++i) {
      attempt_on(i, [](Ask& ask) { ask = {ask.start, ask.goal, ask.other_goals, ask.heading}; });
      attempt_on(i, [](Ask& ask) { ask.other_goals.clear(); });
      attempt_on(i, [](Ask& ask) { ask.heading.reset(); });
    }
  }

  void crop_map() {
    for (const Box trim :
         {Box{{1, 0}, {0, 0}}, Box{{0, 1}, {0, 0}}, Box{{0, 0}, {1, 0}}, Box{{0, 0}, {0, 1}}}) {
      for (Box kept;;) {
        kept = {trim.min, best_.trial.layout.bounds().max - (trim.max - Cell{})};
        if (kept.empty() || !attempt([&](Trial& trial) { crop(trial, kept); })) break;
      }
    }
  }

  void clear_cells() {
    const std::ptrdiff_t count = std::ssize(best_.trial.layout.cells);
    for (std::ptrdiff_t chunk = count; chunk > 0; chunk /= 2) {
      for (std::ptrdiff_t first = 0; first < count; first += chunk) {
        const auto run_of = [&](Trial& trial) {
          return std::span(trial.layout.cells).subspan(first, std::min(chunk, count - first));
        };
        if (std::ranges::max(run_of(best_.trial)) == kFree) continue;
        attempt([&](Trial& trial) { std::ranges::fill(run_of(trial), kFree); });
      }
    }
  }

  Fault best_;
  std::int64_t effort_left_ = 100'000'000;  // In cells × steps: a few seconds.
};

}  // namespace

Fault shrink(Fault fault) { return Shrinker(std::move(fault)).run(); }

}  // namespace veer::conformance
