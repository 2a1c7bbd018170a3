#pragma once

#include <fstream>
#include <string>

#include <malloc.h>

namespace veer::bench {

// How far the resident memory of the process has peaked above its size at construction. Linux only.
class PeakMemory {
 public:
  PeakMemory() {
    malloc_trim(0);
    // Writing 5 here resets the peak to the present size; see proc(5).
    std::ofstream("/proc/self/clear_refs") << "5";
    before_ = peak_megabytes();
  }

  [[nodiscard]] double megabytes() const { return peak_megabytes() - before_; }

 private:
  static double peak_megabytes() {
    std::ifstream status("/proc/self/status");
    double kilobytes = 0;
    for (std::string word; status >> word;) {
      if (word == "VmHWM:") status >> kilobytes;
    }
    return kilobytes / 1024;
  }

  double before_ = 0;
};

}  // namespace veer::bench
