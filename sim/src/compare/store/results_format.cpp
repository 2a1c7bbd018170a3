#include "compare/store/results_format.hpp"

#include <fstream>

#include <fmt/core.h>

#include <veer/core/error.hpp>

#include "config/io/input.hpp"
#include "config/suite/suite.hpp"
#include "text/json_lists.hpp"

namespace veer {
namespace {

constexpr const char* kResultsFormat = "veer-results";

std::size_t stored_count(const Json& json) {
  if (json.integer() < 0) throw Error("a count is negative");
  return static_cast<std::size_t>(json.integer());
}

Json manifest_entry_json(const ManifestEntry& entry) {
  return Json::object(
      {{"label", entry.label}, {"command", entry.command}, {"swept", json_list(entry.swept)}});
}

Manifest manifest_from(const Json& json) {
  const std::vector<std::string> swept_keys = list_from(json.at("swept_keys"), &Json::text);
  const auto entry_from = [&](const Json& item) {
    ManifestEntry entry{item.at("label").text(), item.at("command").text(),
                        list_from(item.at("swept"), &Json::text)};
    entry.swept.resize(swept_keys.size());
    return entry;
  };
  Manifest manifest{
      .veer = json.at("veer").text(),
      .fingerprint = json.at("fingerprint").text(),
      .title = json.at("title").text(),
      .suite_text = json.at("suite_text").text(),
      .command = json.at("command").text(),
      .reference = json.at("reference").text(),
      .scenarios = list_from(json.at("scenarios"), entry_from),
      .planners = list_from(json.at("planners"), entry_from),
      .seeds = list_from(json.at("seeds"),
                         [](const Json& seed) -> std::uint64_t { return stored_count(seed); }),
      .swept_keys = swept_keys,
      .notes = list_from(json.at("notes"), &Json::text),
      .shard = {stored_count(json.at("shard")), stored_count(json.at("shards"))}};
  if (manifest.trials() == 0 || manifest.planners.empty() ||
      manifest.trials() > kMaxSuiteRuns / manifest.planners.size() ||
      manifest.shard.index >= manifest.shard.count || manifest.shard.count > kMaxSuiteRuns) {
    throw Error("its counts make no sense");
  }
  return manifest;
}

// The buckets are one flat list: an index, its calls, the next index, and so on.
Json stored_latencies(const Latencies& latencies) {
  Json buckets = Json::array();
  for (const Latencies::Bucket& bucket : latencies.buckets()) {
    buckets.push(bucket.index).push(bucket.calls);
  }
  return Json::object({{"max", latencies.max()}, {"buckets", std::move(buckets)}});
}

Latencies latencies_from(const Json& json) {
  const auto flat = json.at("buckets").items();
  std::vector<Latencies::Bucket> buckets;
  for (std::size_t i = 0; i + 1 < flat.size(); i += 2) {
    buckets.push_back({static_cast<int>(flat[i].integer()), flat[i + 1].integer()});
  }
  return {std::move(buckets), json.at("max").number()};
}

double stored_number(const Json& json) { return json.is_null() ? kNotMeasured : json.number(); }

RunRecord run_from(const Json& json) {
  RunRecord run{.index = stored_count(json.at("run")),
                .key = json.at("key").text(),
                .outcome = json.at("outcome").text(),
                .reason = json.at("reason").text(),
                .measured = json.contains("steps")};
  if (!run.measured) return run;
  run.driven = json.at("driven").boolean();
  run.result.steps = json.at("steps").integer();
  run.result.time = stored_number(json.at("time"));
  run.result.distance = stored_number(json.at("distance"));
  run.result.cost = stored_number(json.at("cost"));
  run.result.replans = json.at("replans").integer();
  run.result.expansions = json.at("expansions").integer();
  run.result.plan_seconds = json.at("plan_seconds").number();
  run.result.plan_seconds_max = json.at("plan_seconds_max").number();
  run.grades = {.claims_exact = json.at("claims_exact").boolean(),
                .cost_ratio = stored_number(json.at("cost_ratio")),
                .wrong_answers = json.at("wrong_answers").integer(),
                .missed_answers = json.at("missed_answers").integer(),
                .calls = latencies_from(json.at("calls")),
                .blocked_calls = latencies_from(json.at("blocked_calls"))};
  if (json.contains("wall_seconds")) {
    run.wall_seconds = json.at("wall_seconds").number();
    run.processor_seconds = json.at("processor_seconds").number();
  }
  if (json.contains("replay")) run.replay = json.at("replay").text();
  return run;
}

Manifest read_manifest(const std::string& line, const std::filesystem::path& file) {
  std::int64_t version = 0;
  try {
    const Json json = Json::parse(line);
    if (json.at("format").text() != kResultsFormat) throw Error("it names another format");
    version = json.at("version").integer();
    if (version <= kResultsVersion) return manifest_from(json);
  } catch (const Error& error) {
    throw Error(fmt::format("{}:1: this is not the start of a file of results: {}", file.string(),
                            error.what()));
  }
  fail_in(file, fmt::format("these results have version {}, and this Veer reads up to {}; use a "
                            "later release",
                            version, kResultsVersion));
}

}  // namespace

std::string results_line(const Manifest& manifest) {
  const Json json = Json::object({{"format", kResultsFormat},
                                  {"version", kResultsVersion},
                                  {"veer", manifest.veer},
                                  {"fingerprint", manifest.fingerprint},
                                  {"shard", manifest.shard.index},
                                  {"shards", manifest.shard.count},
                                  {"title", manifest.title},
                                  {"suite_text", manifest.suite_text},
                                  {"command", manifest.command},
                                  {"reference", manifest.reference},
                                  {"scenarios", json_list(manifest.scenarios, manifest_entry_json)},
                                  {"planners", json_list(manifest.planners, manifest_entry_json)},
                                  {"seeds", json_list(manifest.seeds)},
                                  {"swept_keys", json_list(manifest.swept_keys)},
                                  {"notes", json_list(manifest.notes)}});
  return json.dump() + '\n';
}

std::string results_line(const Machine& machine) {
  return Json::object({{"machine", to_json(machine)}}).dump() + '\n';
}

std::string results_line(const RunRecord& run) {
  Json json = Json::object(
      {{"run", run.index}, {"key", run.key}, {"outcome", run.outcome}, {"reason", run.reason}});
  if (run.measured) {
    json.set("driven", run.driven)
        .set("steps", run.result.steps)
        .set("time", run.result.time)
        .set("distance", run.result.distance)
        .set("cost", run.result.cost)
        .set("replans", run.result.replans)
        .set("expansions", run.result.expansions)
        .set("plan_seconds", run.result.plan_seconds)
        .set("plan_seconds_max", run.result.plan_seconds_max)
        .set("wall_seconds", run.wall_seconds)
        .set("processor_seconds", run.processor_seconds)
        .set("claims_exact", run.grades.claims_exact)
        .set("cost_ratio", run.grades.cost_ratio)
        .set("wrong_answers", run.grades.wrong_answers)
        .set("missed_answers", run.grades.missed_answers)
        .set("calls", stored_latencies(run.grades.calls))
        .set("blocked_calls", stored_latencies(run.grades.blocked_calls));
    if (!run.replay.empty()) json.set("replay", run.replay);
  }
  return json.dump() + '\n';
}

RunRecord parse_run_line(std::string_view line) { return run_from(Json::parse(line)); }

ResultsFile read_results(const std::filesystem::path& file) {
  std::ifstream stream(file, std::ios::binary);
  std::string line;
  if (!std::getline(stream, line)) fail_in(file, "it is empty or cannot be read");
  ResultsFile read{.results = {.manifest = read_manifest(line, file)}, .intact = !stream.eof()};
  const Manifest& manifest = read.results.manifest;
  std::vector<bool> wanted(manifest.trials() * manifest.planners.size());
  for (const std::size_t index : manifest.runs()) wanted[index] = true;

  while (std::getline(stream, line)) {
    if (stream.eof()) read.intact = false;  // The line has no end, so none can follow it.
    try {
      const Json json = Json::parse(line);
      if (json.contains("machine")) {
        read.results.add(machine_from(json.at("machine")));
        continue;
      }
      RunRecord run = run_from(json);
      if (run.index >= wanted.size() || !wanted[run.index]) throw Error("the run does not belong");
      wanted[run.index] = false;
      read.results.runs.push_back(std::move(run));
    } catch (const Error&) {
      read.intact = false;
    }
  }
  if (stream.bad()) fail_in(file, "it cannot be read to its end");
  return read;
}

}  // namespace veer
