// YAML, overrides, every section of a scenario, and the world generator.

#include <cmath>

#include "config/io/words.hpp"
#include "scenario/sections.hpp"
#include "tests/fuzz/harness.hpp"

namespace veer::testing {
namespace {

double magnitude_at(const YamlValue& section, std::string_view key, double usual) {
  const std::optional<YamlValue> value = section.peek(key);
  const std::optional<double> number = value ? parse_number(trimmed(value->text())) : std::nullopt;
  return std::abs(number.value_or(usual));
}

// A few words may rightly ask for a world that takes gigabytes and minutes to make.
bool asks_for_huge_world(const YamlValue& document) {
  const std::optional<YamlValue> world = document.peek("world");
  if (!world) return false;
  if (const auto made = world->peek("generate")) {
    const double cells = magnitude_at(*made, "width", 64) * magnitude_at(*made, "height", 48);
    const double ticks = magnitude_at(*made, "duration", 1000);
    const double changes = ticks * magnitude_at(*made, "change_rate", 0);
    if (cells > 10'000 || ticks > 10'000 || changes > 1000) return true;
  }
  const std::optional<YamlValue> bounds = world->peek("bounds");
  if (!bounds || !bounds->is_list() || bounds->list().size() != 4) return false;
  const std::vector<double> box = bounds->numbers(4, 4, "");
  return std::max(box[2] - box[0], box[3] - box[1]) >
         400 * magnitude_at(*world, "resolution", 0.05);
}

// Takes the lines "#set KEY=VALUE" as overrides.
std::vector<Override> overrides_in(std::string_view text) {
  constexpr std::string_view kMark = "#set ";
  std::vector<Override> overrides;
  for (std::size_t at = 0; (at = text.find(kMark, at)) != std::string_view::npos;) {
    at += kMark.size();
    Override& change =
        overrides.emplace_back(parse_override(text.substr(at, text.find('\n', at) - at)));
    change.folder = std::filesystem::path(kFuzzedFile).parent_path();
  }
  return overrides;
}

}  // namespace

void fuzz(std::string_view bytes) {
  const std::string text = confined_text(bytes);
  const YamlValue document = parse_yaml(text, kFuzzedFile, overrides_in(text));
  if (asks_for_huge_world(document)) return;
  const Scenario scenario = read_scenario(document, kFuzzedFile);
  const Box bounds = scenario.map.grid.bounds();
  for (const GridAgentSettings& agent : scenario.agents()) {
    if (!bounds.contains(agent.start) || !bounds.contains(agent.goals.at(0))) std::abort();
  }
  for (const Event& event : scenario.events) {
    if (event.box.clipped(bounds) != event.box) std::abort();
  }
}

}  // namespace veer::testing
