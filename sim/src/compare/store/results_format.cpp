#include "compare/store/results_format.hpp"

#include <fstream>
#include <optional>

#include <fmt/format.h>

#include <veer/core/error.hpp>

#include "config/io/input.hpp"
#include "config/suite/suite.hpp"
#include "text/json.hpp"

namespace veer {
namespace {

constexpr const char* kResultsFormat = "veer-results";

// Read without keeping the order of keys: an ordered object copies its members as it grows, and a
// copy of deeply nested lists would overflow the stack.
using StoredJson = nlohmann::json;

std::int64_t stored_integer(const StoredJson& json) {
  if (!json.is_number_integer()) throw Error("a JSON value should be a whole number");
  return json.get<std::int64_t>();
}

std::size_t stored_count(const StoredJson& json) {
  if (!json.is_number_unsigned()) throw Error("a count should be a whole number, and not negative");
  return json.get<std::size_t>();
}

template <class Convert>
auto stored_list(const StoredJson& list, Convert convert) {
  std::vector<decltype(convert(list))> items;
  for (const StoredJson& item : list.get_ref<const StoredJson::array_t&>())
    items.push_back(convert(item));
  return items;
}

// What `read` makes of a line. Throws Error if it is not JSON, or not what `read` expects.
template <class Read>
auto from_line(std::string_view line, Read read) {
  try {
    return read(StoredJson::parse(line));
  } catch (const StoredJson::exception& error) {
    throw Error(error.what());
  }
}

Json manifest_entry_json(const ManifestEntry& entry) {
  Json json =
      Json::object({{"label", entry.label}, {"command", entry.command}, {"swept", entry.swept}});
  if (entry.ignores_planner) json["ignores_planner"] = true;
  return json;
}

Manifest manifest_from(const StoredJson& json) {
  const auto swept_keys = json.at("swept_keys").get<std::vector<std::string>>();
  const auto entry_from = [&](const StoredJson& item) {
    ManifestEntry entry{item.at("label").get<std::string>(), item.at("command").get<std::string>(),
                        item.at("swept").get<std::vector<std::string>>()};
    entry.swept.resize(swept_keys.size());
    entry.ignores_planner = item.value("ignores_planner", false);
    return entry;
  };
  Manifest manifest{.veer = json.at("veer").get<std::string>(),
                    .fingerprint = json.at("fingerprint").get<std::string>(),
                    .title = json.at("title").get<std::string>(),
                    .suite_text = json.at("suite_text").get<std::string>(),
                    .command = json.at("command").get<std::string>(),
                    .reference = json.at("reference").get<std::string>(),
                    .scenarios = stored_list(json.at("scenarios"), entry_from),
                    .planners = stored_list(json.at("planners"), entry_from),
                    .seeds = stored_list(
                        json.at("seeds"),
                        [](const StoredJson& seed) -> std::uint64_t { return stored_count(seed); }),
                    .swept_keys = swept_keys,
                    .notes = json.at("notes").get<std::vector<std::string>>(),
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
    buckets.push_back(bucket.index);
    buckets.push_back(bucket.calls);
  }
  return Json::object({{"max", latencies.max()}, {"buckets", std::move(buckets)}});
}

Latencies latencies_from(const StoredJson& json) {
  const std::vector<std::int64_t> flat = stored_list(json.at("buckets"), stored_integer);
  std::vector<Latencies::Bucket> buckets;
  for (std::size_t i = 0; i + 1 < flat.size(); i += 2) {
    buckets.push_back({static_cast<int>(flat[i]), flat[i + 1]});
  }
  return {std::move(buckets), json.at("max").get<double>()};
}

double stored_number(const StoredJson& json) {
  return json.is_null() ? kNotMeasured : json.get<double>();
}

DrivingMeasures driving_from(const StoredJson& json) {
  DrivingMeasures driving{.closing_speed = stored_number(json.at("closing_speed")),
                          .peak_jerk = stored_number(json.at("peak_jerk"))};
  if (!json.at("clearance").is_null()) driving.clearance = stored_number(json.at("clearance"));
  for (const Hit hit : {Hit::kWall, Hit::kMover, Hit::kRobot}) {
    if (json.at("hit") == std::string(name_of(hit))) driving.hit = hit;
  }
  return driving;
}

GroupMeasures group_from(const StoredJson& json) {
  const auto ticks = [&](const char* key) {
    return json.at(key).is_null() ? std::nullopt : std::optional(stored_integer(json.at(key)));
  };
  return {ticks("makespan"), ticks("sum_of_arrivals"), ticks("sum_of_arrivals_bound")};
}

RunRecord run_from(const StoredJson& json) {
  RunRecord run{.index = stored_count(json.at("run")),
                .key = json.at("key").get<std::string>(),
                .outcome = json.at("outcome").get<std::string>(),
                .reason = json.at("reason").get<std::string>(),
                .measured = json.contains("steps")};
  if (!run.measured) return run;
  run.driven = json.at("driven").get<bool>();
  run.result.steps = stored_integer(json.at("steps"));
  run.result.time = stored_number(json.at("time"));
  run.result.distance = stored_number(json.at("distance"));
  run.result.cost = stored_number(json.at("cost"));
  run.result.replans = stored_integer(json.at("replans"));
  run.result.expansions = stored_integer(json.at("expansions"));
  run.result.plan_seconds = json.at("plan_seconds").get<double>();
  run.result.plan_seconds_max = json.at("plan_seconds_max").get<double>();
  run.grades = {.claims_exact = json.at("claims_exact").get<bool>(),
                .cost_ratio = stored_number(json.at("cost_ratio")),
                .wrong_answers = stored_integer(json.at("wrong_answers")),
                .missed_answers = stored_integer(json.at("missed_answers")),
                .calls = latencies_from(json.at("calls")),
                .blocked_calls = latencies_from(json.at("blocked_calls"))};
  if (json.contains("wall_seconds")) {
    run.wall_seconds = json.at("wall_seconds").get<double>();
    run.processor_seconds = json.at("processor_seconds").get<double>();
  }
  if (json.contains("clearance")) run.result.driving = driving_from(json);
  if (json.contains("makespan")) run.result.group = group_from(json);
  if (json.contains("replay")) run.replay = json.at("replay").get<std::string>();
  return run;
}

Machine machine_from(const StoredJson& json) {
  return {.host = json.at("host").get<std::string>(),
          .processor = json.at("processor").get<std::string>(),
          .cores = stored_integer(json.at("cores")),
          .system = json.at("system").get<std::string>(),
          .compiler = json.at("compiler").get<std::string>(),
          .build = json.at("build").get<std::string>(),
          .jobs = stored_integer(json.at("jobs")),
          .date = json.at("date").get<std::string>()};
}

Manifest read_manifest(const std::string& line, const std::filesystem::path& file) {
  std::int64_t version = 0;
  try {
    const auto read = [&](const StoredJson& json) -> std::optional<Manifest> {
      if (json.at("format").get<std::string>() != kResultsFormat)
        throw Error("it names another format");
      version = stored_integer(json.at("version"));
      if (version > kResultsVersion) return std::nullopt;
      return manifest_from(json);
    };
    if (std::optional<Manifest> manifest = from_line(line, read)) return std::move(*manifest);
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
                                  {"seeds", manifest.seeds},
                                  {"swept_keys", manifest.swept_keys},
                                  {"notes", manifest.notes}});
  return json_text(json) + '\n';
}

std::string results_line(const Machine& machine) {
  return json_text({{"machine", to_json(machine)}}) + '\n';
}

std::string results_line(const RunRecord& run) {
  Json json = Json::object(
      {{"run", run.index}, {"key", run.key}, {"outcome", run.outcome}, {"reason", run.reason}});
  if (run.measured) {
    json.update({{"driven", run.driven},
                 {"steps", run.result.steps},
                 {"time", run.result.time},
                 {"distance", run.result.distance},
                 {"cost", run.result.cost},
                 {"replans", run.result.replans},
                 {"expansions", run.result.expansions},
                 {"plan_seconds", run.result.plan_seconds},
                 {"plan_seconds_max", run.result.plan_seconds_max},
                 {"wall_seconds", run.wall_seconds},
                 {"processor_seconds", run.processor_seconds},
                 {"claims_exact", run.grades.claims_exact},
                 {"cost_ratio", run.grades.cost_ratio},
                 {"wrong_answers", run.grades.wrong_answers},
                 {"missed_answers", run.grades.missed_answers},
                 {"calls", stored_latencies(run.grades.calls)},
                 {"blocked_calls", stored_latencies(run.grades.blocked_calls)}});
    if (run.result.driving) json.update(to_json(*run.result.driving));
    if (run.result.group) json.update(to_json(*run.result.group));
    if (!run.replay.empty()) json["replay"] = run.replay;
  }
  return json_text(json) + '\n';
}

RunRecord parse_run_line(std::string_view line) { return from_line(line, run_from); }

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
      from_line(line, [&](const StoredJson& json) {
        if (json.contains("machine")) return read.results.add(machine_from(json.at("machine")));
        RunRecord run = run_from(json);
        if (run.index >= wanted.size() || !wanted[run.index])
          throw Error("the run does not belong");
        wanted[run.index] = false;
        read.results.runs.push_back(std::move(run));
      });
    } catch (const Error&) {
      read.intact = false;
    }
  }
  if (stream.bad()) fail_in(file, "it cannot be read to its end");
  return read;
}

}  // namespace veer
