#pragma once

// Landmarks (Goldberg and Harrelson, 2005): with the distance from a far cell to every other, the
// triangle inequality bounds the distance between any two. Here each step is priced at the cheaper
// of its two directions, so one table serves both ways, and is rounded down to fit 32 bits. The
// bound stays consistent while costs rise; a fall that breaks it drops the tables.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <span>

#include <veer/core/step_costs.hpp>

#include "core/cell_array.hpp"
#include "search/cell_workspace.hpp"
#include "search/neighbourhoods.hpp"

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

class Landmarks {
 public:
  static constexpr int kMost = 8;

  // The references must outlive this. `scratch` is used from the first call of add() to the last.
  Landmarks(const StepCosts& steps, Neighbourhoods& around, CellWorkspace& scratch,
            std::size_t cache_bytes);

  // The hooks of GridPlanner. apply() returns false if it dropped the tables.
  void reset();
  bool apply(std::span<const Change> changes);

  [[nodiscard]] int count() const { return count_; }
  // How many fit in the cache.
  [[nodiscard]] int room() const { return room_; }

  // Floods from one more landmark, which the request's ends can reach. Call it again while it
  // pauses. Needs count() < room().
  Progress add(Search& search);
  void abandon() { stage_ = Stage::kIdle; }

  // The bound from `cell`, at its best towards `other`. It holds until the tables change.
  [[nodiscard]] LandmarkBound bound_from(Cell cell, Cell other) const;

 private:
  enum class Stage : std::uint8_t { kIdle, kWiping, kFlooding, kCopying };
  class Flood;

  [[nodiscard]] const std::int32_t* table(int landmark) const {
    return &tables_[landmark * steps_->grid().cells().size()];
  }
  [[nodiscard]] Cell next_site(const Request& request) const;
  bool copy_distances(Search& search);
  [[nodiscard]] bool consistent_around(Cell cell) const;

  const StepCosts* steps_;
  Neighbourhoods* around_;
  CellWorkspace* scratch_;
  std::size_t cache_bytes_;
  CellArray<std::int32_t> tables_;
  int count_ = 0;
  int room_ = 0;
  Stage stage_ = Stage::kIdle;
  int copied_rows_ = 0;
  // The cell that is furthest from its nearest landmark.
  Cell remotest_;
  std::int32_t remoteness_ = 0;
};

}  // namespace veer
