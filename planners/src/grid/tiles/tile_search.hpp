#pragma once

// A* whose nodes are tiles, after Block A* (Yap, Burch, Holte and Schaeffer, 2011). Expanding a
// tile settles all its cells and passes the lowered edge cells to its neighbours; a tile's key is
// the least key of those. Exact with any admissible heuristic. It departs from the paper in having
// no database of blocks: a vector kernel solves each tile as it comes, so cells may be graded.

#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "grid/tiles/tile_field.hpp"
#include "planners/search/best_first.hpp"
#include "search/bucket_queue.hpp"

namespace veer {

// An `Aim` offers `Cost estimate(Cell)`, and `void visits(Cell tile)` to hear of each expansion.
class TileSearch {
 public:
  // About what a tile costs, in expansions of single cells.
  static constexpr std::int64_t kWorkPerTile = 8;

  TileSearch(const StepCosts& steps, SearchWay way, std::size_t capacity)
      : field_(steps, way), loop_(capacity) {}

  TileField& field() { return field_; }
  [[nodiscard]] const TileField& field() const { return field_; }
  BestFirst<PackedCell, BucketQueue>& loop() { return loop_; }

  template <class Aim>
  void start(Cell root, Cell target, const Aim& aim) {
    field_.restart();
    target_ = target;
    queued_target_ = Cost::infinite();
    const Cost key = aim.estimate(root);
    loop_.restart(key);
    for_each_cell(TileField::tiles_holding(root), [&](Cell name) {
      field_.offer(field_.open(name, {}), TileField::place(root - TileField::first_cell(name)), {});
      enqueue(name, key);
    });
  }

  // The target counts as found only once, so a later run goes on to the bound of loop().
  template <class Aim>
  Progress run(Aim aim, Search& search) {
    Space<Aim> space{*this, aim, search};
    const Progress progress = loop_.run(space, search);
    return field_.overflowed() ? Progress::kOverflowed : progress;
  }
  void forget_target() { queued_target_ = Cost{}; }

  // For a tile that has been reached.
  void enqueue(Cell name, Cost key) {
    Cost& queued = field_.at(name).key;
    if (!(key < queued)) return;
    queued = key;
    loop_.queue().push(key, PackedCell(name));
  }

 private:
  // No tile has this name. It stands for the target in the queue.
  static constexpr PackedCell kTarget{Cell{0xffff, 0xffff}};

  template <class Aim>
  struct Space {
    TileSearch& owner;
    Aim aim;
    Search& search;

    bool close(PackedCell state) {
      if (owner.field_.overflowed()) return false;
      if (state == kTarget) return owner.queued_target_ != Cost{};
      return std::exchange(owner.field_.at(state.cell()).key, Cost::infinite()).finite();
    }
    [[nodiscard]] Cell cell_of(PackedCell state) const {
      return state == kTarget ? owner.target_ : TileField::first_cell(state.cell());
    }
    static bool is_goal(PackedCell state) { return state == kTarget; }
    void expand(PackedCell state, BucketQueue<PackedCell>& /*open*/) {
      search.count_work(kWorkPerTile - 1);
      aim.visits(state.cell());
      owner.expand(state.cell(), aim);
    }
  };

  template <class Aim>
  void expand(Cell name, const Aim& aim) {
    constexpr std::uint64_t kTop = 0xff;
    constexpr std::uint64_t kLeft = 0x0101010101010101;
    const std::uint64_t lowered = field_.relax(name);
    pass_on(name, {0, -1}, lowered & kTop, aim);
    pass_on(name, {0, 1}, lowered & kTop << 56, aim);
    pass_on(name, {-1, 0}, lowered & kLeft, aim);
    pass_on(name, {1, 0}, lowered & kLeft << 7, aim);
    pass_on(name, {-1, -1}, lowered & kTop & kLeft, aim);
    pass_on(name, {1, -1}, lowered & kTop & kLeft << 7, aim);
    pass_on(name, {-1, 1}, lowered & kTop << 56 & kLeft, aim);
    pass_on(name, {1, 1}, lowered & kTop << 56 & kLeft << 7, aim);
    if (TileField::tiles_holding(target_).contains(name) && field_.cost(target_) < queued_target_) {
      queued_target_ = field_.cost(target_);
      loop_.queue().push(queued_target_, kTarget);
    }
  }

  // Copies the labels in `places` to the neighbouring tile that shares them.
  template <class Aim>
  [[gnu::always_inline]] void pass_on(Cell name, Offset side, std::uint64_t places,
                                      const Aim& aim) {
    const Cell other_name = name + side;
    if (places == 0 || other_name.x < 0 || other_name.y < 0) return;
    const TileField::Tile& tile = field_.at(name);
    const Cell first = TileField::first_cell(name);
    const int shift = (side.dy * kTileSide + side.dx) * TileField::kPitch;
    TileField::Tile& other =
        field_.open(other_name, tile.base + Cost(tile.labels[std::countr_zero(places)]));
    Cost key = Cost::infinite();
    for (; places != 0; places &= places - 1) {
      const int place = std::countr_zero(places);
      const Cost cost = tile.base + Cost(tile.labels[place]);
      field_.offer(other, place - shift, cost);
      key =
          std::min(key, cost + aim.estimate(first + Offset{place % kTileSide, place / kTileSide}));
    }
    enqueue(other_name, key);
  }

  TileField field_;
  BestFirst<PackedCell, BucketQueue> loop_;
  Cell target_;
  Cost queued_target_;
};

}  // namespace veer
