#pragma once

#include <veer/planners/registry.hpp>

namespace veer {

/// The whole `veer` program, over the planners of `registry`. Call it from your own main() to give
/// a planner of yours every command.
///
/// Returns the exit code: 0 done, 1 no route, no arrival or a mismatch, 2 bad input, 130
/// interrupted. It prints to standard output and error, and handles SIGINT and SIGTERM until it
/// returns, so only one call may run at a time. If a command is slow to heed one, it removes
/// unfinished output and ends the process with 130, unless you had a handler for that signal.
[[nodiscard]] int run_cli(int argc, char** argv, const Registry& registry);

}  // namespace veer
