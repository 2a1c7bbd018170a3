#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace veer {

// A command is described as data. The parser, the help and the shell completions all come from it.

enum class ExitCode : std::uint8_t {
  kDone = 0,
  kFailed = 1,  // It ran, but there was no route, no arrival or a mismatch.
  kBadInput = 2,
  kInterrupted = 130
};

// What a shell should offer for a value.
enum class Completes : std::uint8_t { kNothing, kFile, kFolder, kPlanner };

struct Flag {
  std::string name;     // "--seed", or "SCENARIO" for a positional argument.
  std::string value{};  // "N". Empty for a switch or a positional argument.
  std::string help{};
  bool required = false;
  bool repeated = false;
  Completes completes = Completes::kNothing;
  std::vector<std::string> choices{};  // If not empty, the only values allowed.

  [[nodiscard]] bool positional() const { return !name.starts_with('-'); }
  [[nodiscard]] bool is_switch() const { return !positional() && value.empty(); }
};

// A required positional argument that names a file.
Flag file_argument(std::string name, std::string help);

// The flags that several commands share. Invocation reads them.
Flag planner_flag();
Flag set_flag();
Flag json_flag();

class Invocation;

struct Command {
  std::string name;  // "run", or "map info" for a member of a group.
  std::string summary;
  std::vector<Flag> flags{};
  std::vector<std::string> examples{};  // Command lines, without the program's name.
  // Throws Error on bad input, and Interrupted.
  ExitCode (*perform)(const Invocation&) = nullptr;

  // "map" and "info" for "map info"; "" and "run" for "run".
  [[nodiscard]] std::string group() const;
  [[nodiscard]] std::string word() const;
};

// Every command, in the order of the help. A group has no `perform`, and precedes its members.
std::vector<Command> all_commands();

}  // namespace veer
