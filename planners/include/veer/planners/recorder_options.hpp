#pragma once

#include <cstddef>

namespace veer {

/// Settings for a Navigator's flight recorder. docs/recordings.md is the guide.
struct RecorderOptions {
  double seconds = 0;  ///< How far back it keeps the inputs and commands. 0 turns it off.
  /// The memory that the constructor sets aside. If it is too little, fewer seconds are kept.
  std::size_t bytes = std::size_t{32} << 20;
};

}  // namespace veer
