#pragma once

#include <algorithm>
#include <cmath>

namespace veer {

inline double ramped(double from, double to, double most) {
  return std::clamp(to, from - most, from + most);
}

// One axis of a base: a drive whose rate changes at a limited slope, and a body that follows it
// with a first-order lag.
struct Ramp {
  double drive = 0;
  double body = 0;

  // Holds `command` for `seconds`, and returns how far the body went.
  double follow(double command, double slope, double lag, double seconds) {
    const double end = ramped(drive, command, slope * seconds);
    const double driven = end * seconds - (end - drive) * std::abs(end - drive) / slope / 2;
    const double before = body;
    drive = end;
    if (lag > 0) {
      // 1 − exp(−x), by a ratio that is exact enough and rounds alike on every machine.
      const double x = seconds / lag;
      body += (driven - body * seconds) / lag * (1 + x / 2) / (1 + x + x * x / 2);
    } else {
      body = end;
    }
    return driven - lag * (body - before);
  }
};

}  // namespace veer
