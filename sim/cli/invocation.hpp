#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include <veer/planners/registry.hpp>

#include "cli/command.hpp"
#include "config/scenario/scenario.hpp"

namespace veer {

// The values that were given for each flag, by Flag::name. A switch has one empty value.
using FlagValues = std::map<std::string, std::vector<std::string>>;

struct Place {
  Point position;
  std::optional<double> yaw;
};

// One use of a command. The readers give nothing for an absent flag, and throw Error, naming the
// flag, for a bad value.
class Invocation {
 public:
  Invocation(std::string program, FlagValues values, const Registry& registry,
             std::stop_token stop);

  [[nodiscard]] bool has(const std::string& flag) const { return values_.contains(flag); }
  // Empty if the flag is absent.
  [[nodiscard]] std::string text(const std::string& flag) const;
  [[nodiscard]] std::vector<std::string> texts(const std::string& flag) const;
  [[nodiscard]] std::optional<std::int64_t> integer(const std::string& flag, std::int64_t least,
                                                    std::int64_t most) const;
  [[nodiscard]] std::optional<double> number(const std::string& flag) const;
  // "X,Y".
  [[nodiscard]] std::optional<Point> point(const std::string& flag) const;
  // "X,Y" or "X,Y,YAW".
  [[nodiscard]] std::optional<Place> place(const std::string& flag) const;

  [[nodiscard]] bool json() const { return has("--json"); }
  // Each --set in order, then --planner and --seed as the keys that they stand for.
  [[nodiscard]] std::vector<std::string> settings() const;
  [[nodiscard]] std::vector<Override> overrides() const { return parse_overrides(settings()); }

  // What the program was started by, which starts it again from the same folder.
  [[nodiscard]] const std::string& command() const { return program_; }
  // The same without its folder.
  [[nodiscard]] std::string program() const { return std::filesystem::path(program_).filename(); }
  [[nodiscard]] const Registry& registry() const { return *registry_; }
  // Fires on Ctrl-C.
  [[nodiscard]] const std::stop_token& stop() const { return stop_; }

 private:
  std::string program_;
  FlagValues values_;
  const Registry* registry_;
  std::stop_token stop_;
};

}  // namespace veer
