#include "cli/invocation.hpp"

#include <cmath>
#include <string_view>
#include <utility>

#include <fmt/format.h>

#include <veer/core/error.hpp>

#include "config/io/words.hpp"

namespace veer {
namespace {

std::optional<double> finite_flag_number(std::string_view text) {
  const std::optional<double> number = parse_number(trimmed(text));
  return number && std::isfinite(*number) ? number : std::nullopt;
}

std::optional<Point> point_in(const std::string& text) {
  const std::size_t comma = text.find(',');
  if (comma == std::string::npos) return std::nullopt;
  const auto x = finite_flag_number(text.substr(0, comma));
  const auto y = finite_flag_number(text.substr(comma + 1));
  return x && y ? std::optional(Point{*x, *y}) : std::nullopt;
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
  const auto value = parse_integer(text(flag));
  if (value && *value >= least && *value <= most) return value;
  throw Error(fmt::format("{} must be a whole number from {} to {}, not '{}'", flag, least, most,
                          text(flag)));
}

std::optional<double> Invocation::number(const std::string& flag) const {
  if (!has(flag)) return std::nullopt;
  if (const auto value = finite_flag_number(text(flag))) return value;
  throw Error(fmt::format("{} must be a number, not '{}'", flag, text(flag)));
}

std::optional<Point> Invocation::point(const std::string& flag) const {
  if (!has(flag)) return std::nullopt;
  if (const std::optional<Point> found = point_in(text(flag))) return found;
  throw Error(fmt::format("{} must be X,Y, such as -1.5,2, not '{}'", flag, text(flag)));
}

std::optional<Place> Invocation::place(const std::string& flag) const {
  if (!has(flag)) return std::nullopt;
  const std::string given = text(flag);
  if (const std::optional<Point> found = point_in(given)) return Place{*found, {}};
  const std::size_t comma = given.rfind(',');
  const std::optional<Point> position = point_in(given.substr(0, comma));
  const std::optional<double> yaw = finite_flag_number(given.substr(comma + 1));
  if (position && yaw) return Place{*position, yaw};
  throw Error(fmt::format("{} must be X,Y, such as -1.5,2, or X,Y,YAW, not '{}'", flag, given));
}

std::vector<std::string> Invocation::settings() const {
  std::vector<std::string> settings = texts("--set");
  if (has("--planner"))
    settings.push_back("planner.name=" + registry().find(text("--planner")).name);
  if (has("--seed")) settings.push_back("seed=" + text("--seed"));
  return settings;
}

}  // namespace veer
