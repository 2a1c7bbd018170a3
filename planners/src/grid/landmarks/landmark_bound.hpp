#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include <veer/core/cost.hpp>

namespace veer {

// A lower bound on the cost between one cell and any other, from the landmarks that suit a query.
class LandmarkBound {
 public:
  // What 1 in a table stands for. It divides both plain steps, so they are not rounded.
  static constexpr Cost kUnit{252};

  // Zero if there are no landmarks.
  [[nodiscard]] Cost operator()(std::size_t index) const {
    if (tables_[0] == nullptr) return {};
    std::int32_t most = 0;
    for (std::size_t i = 0; i < kUsed; ++i) {
      most = std::max(most, std::abs(tables_[i][index] - own_[i]));
    }
    return kUnit * most;
  }

 private:
  friend class Landmarks;
  static constexpr std::size_t kUsed = 4;

  std::array<const std::int32_t*, kUsed> tables_{};
  std::array<std::int32_t, kUsed> own_{};
};

}  // namespace veer
