#include "sim/cli/invocation.hpp"

#include <charconv>
#include <cmath>
#include <string_view>
#include <utility>

#include <fmt/core.h>

#include <veer/core/error.hpp>

namespace veer {
namespace {

template <class Number>
std::optional<Number> flag_number(std::string_view text) {
  while (text.starts_with(' ') || text.starts_with('+')) text.remove_prefix(1);
  while (text.ends_with(' ')) text.remove_suffix(1);
  Number number{};
  const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (fault != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  if (!std::isfinite(static_cast<double>(number))) return std::nullopt;
  return number;
}

}  // namespace

Invocation::Invocation(std::string program, FlagValues values, const Registry& registry,
                       std::stop_token stop)
    : program_(std::move(program)),
      values_(std::move(values)),
      registry_(&registry),
      stop_(std::move(stop)) {}

std::string Invocation::text(const std::string& flag) const {
  return has(flag) ? values_.at(flag).back() : "";
}

std::vector<std::string> Invocation::texts(const std::string& flag) const {
  return has(flag) ? values_.at(flag) : std::vector<std::string>{};
}

std::optional<std::int64_t> Invocation::integer(const std::string& flag, std::int64_t least,
                                                std::int64_t most) const {
  if (!has(flag)) return std::nullopt;
  const auto value = flag_number<std::int64_t>(text(flag));
  if (value && *value >= least && *value <= most) return value;
  throw Error(fmt::format("{} must be a whole number from {} to {}, not '{}'", flag, least, most,
                          text(flag)));
}

std::optional<double> Invocation::number(const std::string& flag) const {
  if (!has(flag)) return std::nullopt;
  if (const auto value = flag_number<double>(text(flag))) return value;
  throw Error(fmt::format("{} must be a number, not '{}'", flag, text(flag)));
}

std::optional<Point> Invocation::point(const std::string& flag) const {
  if (!has(flag)) return std::nullopt;
  const std::string given = text(flag);
  if (const std::size_t comma = given.find(','); comma != std::string::npos) {
    const auto x = flag_number<double>(given.substr(0, comma));
    const auto y = flag_number<double>(given.substr(comma + 1));
    if (x && y) return Point{*x, *y};
  }
  throw Error(fmt::format("{} must be X,Y, such as -1.5,2, not '{}'", flag, given));
}

std::vector<Override> Invocation::overrides() const {
  std::vector<Override> overrides;
  for (const std::string& setting : texts("--set")) {
    const std::size_t equals = setting.find('=');
    if (equals == 0 || equals == std::string::npos) {
      throw Error(
          fmt::format("--set must be KEY=VALUE, such as costs.moves=four, not '{}'", setting));
    }
    overrides.push_back({setting.substr(0, equals), setting.substr(equals + 1)});
  }
  if (has("--planner")) {
    overrides.push_back({"planner.name", registry().find(text("--planner")).name});
  }
  if (has("--seed")) overrides.push_back({"seed", text("--seed")});
  return overrides;
}

}  // namespace veer
