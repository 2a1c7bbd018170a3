#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "core/cell_array.hpp"
#include "grid/jump/bit_map.hpp"
#include "planners/search/packed_cell.hpp"

namespace veer {

// The jump points met so far and the jumps between them. A jump does not depend on the query, so
// it is scanned once and kept until the map changes.
class JumpGraph {
 public:
  enum class NodeId : std::uint32_t {};

  // A sweep and then some straight steps. A sweep is diagonal, or with four moves along a row.
  struct Jump {
    NodeId target;
    std::uint32_t arrival;
    Cost cost;
  };

  // The jumps that leave a node in one way.
  struct Fan {
    std::uint32_t first = 0;
    std::uint32_t end = 0;
    // How many steps of a sweep are legal to the left and to the right of that way.
    std::array<std::uint16_t, 2> sweeps{};
  };

  struct Node {
    PackedCell cell;
    std::array<std::uint32_t, 4> fans{};  // By arrival; 0 until scanned.
    // What the current search knows.
    NodeId parent{};
    Cost cost;
    std::uint32_t search = 0;
    std::uint8_t arrival = 0;
    bool closed = false;
  };

  // With a capacity, it holds that many nodes and never allocates.
  JumpGraph(const StepCosts& steps, std::size_t capacity);

  // The hooks of GridPlanner.
  void reset();
  void read_rows(int first_row, int end_row) { map_.read_rows(first_row, end_row); }
  // Drops the jumps if a cell opened or closed, and returns whether it did. The nodes stay, for a
  // paused search that has not come near.
  bool apply(std::span<const Change> changes) {
    const bool altered = map_.apply(changes);
    if (altered) first_sound_fan_ = static_cast<std::uint32_t>(fans_.size());
    outdated_ |= altered;
    return altered;
  }
  void touch() { ids_.touch(); }

  void clear();
  // Whether jumps have been dropped since clear().
  [[nodiscard]] bool outdated() const { return outdated_; }
  [[nodiscard]] bool empty() const { return nodes_.empty(); }
  [[nodiscard]] std::size_t bytes() const;
  // Whether the capacity has been passed since clear(), so that jumps are missing.
  [[nodiscard]] bool overflowed() const { return overflowed_; }
  [[nodiscard]] const BitMap& map() const { return map_; }
  // Whether many jumps have been found since clear(), and they are too short to save much.
  [[nodiscard]] bool cluttered() const {
    constexpr std::int64_t kManyJumps = 4096;
    constexpr Cost kShortJump = kStraightStep * 5;
    return std::ssize(jumps_) >= kManyJumps && all_jumps_ < kShortJump * std::ssize(jumps_);
  }
  [[nodiscard]] bool four_moves() const { return four_moves_; }
  // The steps of the sweeps to the left and to the right of a straight direction.
  [[nodiscard]] std::array<Offset, 2> sweep_steps(Direction ahead) const {
    const Direction right = (ahead + 3) % 4;
    return four_moves_ ? std::array{kSteps[(ahead + 1) % 4], kSteps[right]}
                       : std::array{kSteps[4 + ahead], kSteps[4 + right]};
  }
  // The steps swept since the last call.
  std::int64_t take_scanned() { return std::exchange(scanned_, 0); }

  NodeId node_at(Cell cell);
  Node& operator[](NodeId id) { return nodes_[static_cast<std::size_t>(id)]; }

  // The jumps from a node that was reached by a straight step.
  Fan fan(NodeId id, Direction arrival) {
    const std::uint32_t known = (*this)[id].fans[arrival];
    return known >= first_sound_fan_ ? fans_[known] : scan_fan(id, arrival);
  }
  // The jumps from `cell` straight ahead, and along the sweep to the left of that. The four of
  // them cover every way out of a start.
  Fan quarter(Cell cell, Direction ahead);
  [[nodiscard]] std::span<const Jump> jumps(Fan fan) const {
    return {jumps_.data() + fan.first, jumps_.data() + fan.end};
  }

 private:
  Fan scan_fan(NodeId id, Direction arrival);
  template <Direction kAhead>
  Fan scan_past_corner(Cell cell);
  template <Direction kAhead>
  Fan scan_quarter(Cell cell);
  template <Direction kWay>
  bool jump_straight(Cell cell);
  template <Direction kWay>
  std::uint16_t jump_diagonally(Cell cell);
  template <Direction kWay>
  std::uint16_t jump_sideways(Cell cell);
  void add_jump(Cell from, Cell to, Direction arrival);
  template <class Item>
  bool has_room(const std::vector<Item>& items);

  const StepCosts* steps_;
  BitMap map_;
  // Where to find a cell's node. The first comer takes the place in a small square that wraps
  // round, which stays in the processor's cache; the rest use the whole map's. An entry counts only
  // if its node belongs there, so none is ever cleared.
  static constexpr unsigned kNearSide = 64;
  std::array<NodeId, std::size_t{kNearSide} * kNearSide> near_ids_{};
  CellArray<NodeId> ids_;
  std::vector<Node> nodes_;
  std::vector<Fan> fans_;
  std::vector<Jump> jumps_;
  Cost all_jumps_;
  std::int64_t scanned_ = 0;
  std::uint32_t first_sound_fan_ = 1;
  bool fixed_;
  bool four_moves_;
  bool outdated_ = false;
  bool overflowed_ = false;
};

}  // namespace veer
