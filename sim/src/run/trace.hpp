#pragma once

#include <string>

#include "config/io/output.hpp"
#include "run/observer.hpp"

namespace veer {

// One line of trace.jsonl, with its line end. It holds nothing that depends on the machine.
std::string trace_line(const Tick& tick, bool several_agents);

// Writes each tick to a file that the caller commits.
class TraceWriter : public RunObserver {
 public:
  TraceWriter(OutputFile& file, bool several_agents)
      : file_(&file), several_agents_(several_agents) {}

  void on_tick(const Tick& tick) override { file_->write(trace_line(tick, several_agents_)); }

 private:
  OutputFile* file_;
  bool several_agents_;
};

}  // namespace veer
