#include <exception>
#include <filesystem>
#include <new>
#include <utility>

#include <veer/sim/cli.hpp>

#include "cli/console.hpp"
#include "cli/interrupt_watch.hpp"
#include "cli/parser.hpp"
#include "run/interrupted.hpp"

namespace veer {
namespace {

ExitCode parse_and_perform(const std::string& program, const std::vector<std::string>& words,
                           const Registry& registry) {
  const std::vector<Command> commands = all_commands();
  CommandLine line = parse_command_line(std::filesystem::path(program).filename(), words, commands);
  if (line.command == nullptr) {
    print_text(line.text);
    return ExitCode::kDone;
  }
  const InterruptWatch watch;
  const ExitCode code =
      line.command->perform(Invocation(program, std::move(line.values), registry, watch.token()));
  return watch.token().stop_requested() ? ExitCode::kInterrupted : code;
}

}  // namespace

int run_cli(int argc, char** argv, const Registry& registry) {
  const std::string program = argc > 0 ? argv[0] : "veer";
  ExitCode code = ExitCode::kBadInput;
  try {
    code = parse_and_perform(program, {argv + std::min(argc, 1), argv + argc}, registry);
  } catch (const Interrupted&) {
    print_note("interrupted");
    code = ExitCode::kInterrupted;
  } catch (const std::bad_alloc&) {
    print_note("error: out of memory; use a smaller map, or let the process have more");
  } catch (const std::exception& error) {
    print_note(std::string("error: ") + error.what());
  }
  return static_cast<int>(code);
}

}  // namespace veer
