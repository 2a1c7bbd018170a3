#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include <veer/core/step_costs.hpp>

#include "core/cell_array.hpp"
#include "core/directions.hpp"

namespace veer {

// The steps worth trying after arriving by a step, for each set of legal ones, among cells of one
// cost: of equally short routes only the one with its diagonals first is kept. This is the
// canonical ordering of Sturtevant and Rabin (2016).
constexpr std::array<std::array<DirectionSet, 256>, kDirections> canonical_successors() {
  std::array<std::array<DirectionSet, 256>, kDirections> table{};
  for (Direction ahead = 0; ahead < 4; ++ahead) {
    const Direction left = (ahead + 1) % 4;
    const Direction right = (ahead + 3) % 4;
    for (unsigned legal = 0; legal < 256; ++legal) {
      unsigned straight = only(ahead);
      // A side that the last cell could not reach by a diagonal must be entered from this one.
      if ((legal & only(4 + left)) == 0) straight |= only(left) | only(4 + ahead);
      if ((legal & only(4 + opposite(ahead))) == 0) straight |= only(right) | only(4 + right);
      table[ahead][legal] = static_cast<DirectionSet>(straight & legal);
      table[4 + ahead][legal] =
          static_cast<DirectionSet>((only(4 + ahead) | only(ahead) | only(left)) & legal);
    }
  }
  return table;
}
inline constexpr auto kCanonicalSuccessors = canonical_successors();

// What lies around one open cell.
class Neighbourhood {
 public:
  Neighbourhood() = default;
  Neighbourhood(DirectionSet legal, bool level)
      : bits_(static_cast<std::uint16_t>(legal | kKnown | (level ? kLevel : 0))) {}

  [[nodiscard]] bool known() const { return bits_ != 0; }
  [[nodiscard]] DirectionSet legal() const { return static_cast<DirectionSet>(bits_); }
  // Every cell that it can step to costs what it does, and diagonals are √2 long.
  [[nodiscard]] bool level() const { return (bits_ & kLevel) != 0; }
  [[nodiscard]] DirectionSet successors(Direction arrival) const {
    return level() ? kCanonicalSuccessors[arrival][legal()] : legal();
  }

 private:
  static constexpr unsigned kKnown = 0x100;
  static constexpr unsigned kLevel = 0x200;

  std::uint16_t bits_ = 0;
};

// Each cell's neighbourhood, worked out when it is first asked for and dropped by a change nearby.
class Neighbourhoods {
 public:
  // `steps` must outlive this.
  explicit Neighbourhoods(const StepCosts& steps) : steps_(&steps) {}

  // The three hooks of GridPlanner.
  void reset();
  void read_rows(int first_row, int end_row);
  void apply(std::span<const Change> changes);
  void touch() { known_.touch(); }

  // `index` is the grid's index of `cell`, which must be open.
  Neighbourhood at(Cell cell, std::size_t index) {
    const Neighbourhood known = known_[index];
    if (known.known()) return known;
    blank_ = false;
    return known_[index] = survey(cell, index);
  }
  // What a step adds to a cell's index.
  [[nodiscard]] std::ptrdiff_t stride(Direction direction) const { return strides_[direction]; }

 private:
  [[nodiscard]] Neighbourhood survey(Cell cell, std::size_t index) const;

  const StepCosts* steps_;
  CellArray<Neighbourhood> known_;
  std::array<std::ptrdiff_t, kDirections> strides_{};
  bool flat_ = true;
  bool blank_ = true;  // Nothing is stored, so there is nothing to drop.
};

// Whether `model` charges nothing for terrain, slopes or turns.
bool is_flat(const CostModel& model);

// Under a flat model, the cost of a legal step along `direction` onto a cell that holds `entered`.
inline Cost flat_step(const StepCosts& steps, Direction direction, CellCost entered) {
  return steps.onto(entered, is_diagonal(direction));
}

}  // namespace veer
