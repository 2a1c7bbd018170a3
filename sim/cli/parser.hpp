#pragma once

#include <span>
#include <string>
#include <vector>

#include "cli/invocation.hpp"

namespace veer {

// A command to perform, or else text to show: the help or the version.
struct CommandLine {
  const Command* command = nullptr;
  FlagValues values{};
  std::string text{};
};

// `words` are the arguments after the program's name. Throws Error if they make no sense.
CommandLine parse_command_line(const std::string& program, const std::vector<std::string>& words,
                               std::span<const Command> commands);

}  // namespace veer
