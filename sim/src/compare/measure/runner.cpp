// Listing the expanded cells slows a planner, so a replay comes from a second, untimed run.

#include "compare/measure/runner.hpp"

#include <ctime>
#include <exception>
#include <new>

#include <fmt/format.h>

#include <veer/core/error.hpp>

#include "compare/measure/grading.hpp"
#include "compare/measure/script_player.hpp"
#include "compare/replay_selection.hpp"
#include "loop/run_loop.hpp"
#include "replay/recorder.hpp"
#include "run/stopwatch.hpp"

namespace veer {
namespace {

// Shows a recorder the reference's agent and world, with another planner's answers.
class AnswersOverReference : public RunObserver {
 public:
  AnswersOverReference(ScriptPlayer& player, ReplayRecorder& recorder)
      : player_(&player), recorder_(&recorder) {}

  void on_tick(const Tick& tick) override {
    shown_ = tick.request != nullptr && !player_->ended() ? player_->next() : tick;
    shown_.world = tick.world;
    shown_.seen = tick.seen;
    recorder_->on_tick(shown_);
  }
  void on_end(const Tick& /*last*/, const RunResult& result) override {
    recorder_->on_end(shown_, result);
  }

 private:
  ScriptPlayer* player_;
  ReplayRecorder* recorder_;
  Tick shown_;
};

void add_reason(RunRecord& record, std::string_view reason) {
  record.reason.append(record.reason.empty() ? "" : "; ").append(reason);
}

void conclude_record(RunRecord& record) {
  record.measured = true;
  record.outcome = name_of(record.result.outcome);
  if (record.grades.wrong_answers == 0) return;
  add_reason(record, fmt::format("{}wrong answers: {}",
                                 record.grades.claims_exact ? "claims to be exact; " : "",
                                 record.grades.wrong_answers));
}

bool claims_to_be_exact(const PlannerSettings& planner, const Registry& registry) {
  const Grid tiny(2, 2);
  return registry.make(planner.name, tiny, planner.options)->traits().exact;
}

}  // namespace

RunRecord Runner::run(std::size_t index) {
  const RunPlace place = experiment_->manifest().place_of(index);
  RunRecord record{.index = index, .key = experiment_->key_of(index)};
  try {
    const std::clock_t began = std::clock();
    record.wall_seconds = seconds_taken([&] {
      experiment_->is_scripted(place.scenario) ? answer(place, record) : drive(place, record);
    });
    record.processor_seconds = static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC;
    conclude_record(record);
    return record;
  } catch (const std::bad_alloc&) {
    record.reason = "out of memory";
  } catch (const std::exception& error) {
    record.reason = error.what();
  }
  record.outcome = "error";
  return record;
}

std::string Runner::replay(std::size_t index) {
  const RunPlace place = experiment_->manifest().place_of(index);
  const std::size_t bytes = bytes_of_each_replay(experiment_->manifest());
  try {
    if (!experiment_->is_scripted(place.scenario))
      return record_replay(experiment_->load(place, experiment_->planner_at(place)), *registry_,
                           bytes);
    prepare_trial(place);
    return replay_answers(planner_settings(place), bytes);
  } catch (const std::exception&) {
    return "";
  }
}

void Runner::drive(const RunPlace& place, RunRecord& record) const {
  const Scenario scenario = experiment_->load(place, experiment_->planner_at(place));
  const CostModel& costs = scenario.planner.options.costs;
  // Only a lone grid agent's queries have an optimum that depends on its belief alone.
  const bool graded = has_one_grid_agent(scenario);
  Grader grader(graded ? std::optional(costs) : std::nullopt);
  ScriptWriter writer(costs);
  std::vector<RunObserver*> observers{&grader};
  if (graded) observers.push_back(&writer);
  record.result = run_scenario(scenario, *registry_, observers);
  record.driven = true;
  if (!record.result.reason.empty()) add_reason(record, record.result.reason);

  const std::optional<Script> script = writer.take();
  record.grades = script ? grader.grade(script->lines, optima_of(*script),
                                        claims_to_be_exact(scenario.planner, *registry_))
                         : grader.grade({}, {}, false);
}

void Runner::prepare_trial(const RunPlace& place) {
  if (recorded_ && recorded_->trial == place.trial) return;
  recorded_.reset();
  recorded_.emplace(record_trial(place));
}

void Runner::answer(const RunPlace& place, RunRecord& record) {
  prepare_trial(place);
  const Script& script = recorded_->script;
  const PlannerSettings planner = planner_settings(place);
  ScriptPlayer player(script, planner, *registry_);
  Grader grader(script.costs);
  RunResult& result = record.result;
  while (!player.ended()) {
    const Tick tick = player.next();
    grader.on_tick(tick);
    count_tick(tick, result);
    ++result.steps;
    if (!player.plan().found()) continue;
    result.distance += player.plan().line_length();
    result.cost += player.plan().line_cost();
  }
  record.grades = grader.grade(script.lines, recorded_->optima, player.planner().traits().exact);

  result.outcome = recorded_->reference.outcome;
  if (record.grades.missed_answers > 0) {
    result.outcome = RunOutcome::kStuck;
    add_reason(record, fmt::format("no route for {} of {} queries, though there was one",
                                   record.grades.missed_answers, result.steps));
  } else if (result.outcome != RunOutcome::kReached) {
    add_reason(record, "the reference's agent did not arrive");
  }
}

Runner::RecordedTrial Runner::record_trial(const RunPlace& place) const {
  const Suite& suite = experiment_->suite();
  const SuiteScenario& entry = suite.scenarios[place.scenario];
  if (entry.is_query_file()) {
    const QuerySettings settings = read_query_settings(entry.overrides);
    const QueryFile file = load_queries(entry.file, entry.map, settings.planner.options.costs);
    Script script = script_of(file, settings);
    std::vector<Cost> optima = optima_of(script);
    return {place.trial, std::move(script), std::move(optima), file.map.y_axis};
  }
  Scenario scenario = experiment_->load(place, suite.reference);
  // A budget of time would make the script differ from one worker to the next.
  scenario.planner.budget = {};
  ScriptWriter writer(scenario.planner.options.costs);
  const RunResult reference = run_scenario(scenario, *registry_, {&writer});
  std::optional<Script> script = writer.take();
  if (!script) throw Error("the reference's agent made no query");
  std::vector<Cost> optima = optima_of(*script);
  const YAxis y_axis = scenario.map.y_axis;
  return {place.trial, std::move(*script), std::move(optima),
          y_axis,      reference,          std::move(scenario)};
}

PlannerSettings Runner::planner_settings(const RunPlace& place) const {
  const SuitePlanner& planner = experiment_->planner_at(place);
  if (recorded_->scenario) return experiment_->load(place, planner).planner;
  PlannerSettings settings = read_query_settings(experiment_->overrides(place, planner)).planner;
  settings.options.seed = experiment_->suite().seeds[place.seed];
  return settings;
}

std::string Runner::replay_answers(const PlannerSettings& planner, std::size_t bytes) const {
  ScriptPlayer player(recorded_->script, planner, *registry_, true);
  ReplayRecorder recorder(
      {.y_axis = recorded_->y_axis, .travels = recorded_->scenario.has_value(), .bytes = bytes});
  if (recorded_->scenario) {
    AnswersOverReference answers(player, recorder);
    run_scenario(*recorded_->scenario, *registry_, {&answers});
  } else {
    Tick tick;
    while (!player.ended()) recorder.on_tick(tick = player.next());
    recorder.on_end(tick, {});
  }
  return recorder.text();
}

}  // namespace veer
