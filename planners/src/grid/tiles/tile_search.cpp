#include "grid/tiles/tile_search.hpp"

#include <bit>
#include <utility>

namespace veer {
namespace {

constexpr int kTileBucketBits = 17;
constexpr unsigned kAllSides = (1U << kSides) - 1;

}  // namespace

TileSearch::TileSearch(TileGround& ground, SearchWay way, std::size_t capacity)
    : field_(ground, way, capacity), loop_(capacity, kTileBucketBits), targets_(capacity) {
  const StepCosts& steps = ground.steps();
  estimate_.straight = label_of(steps.lower_bound({1, 0}));
  estimate_.diagonal_saving = 2 * estimate_.straight - label_of(steps.lower_bound({1, 1}));
  for (SideLabels& plane : blank_side_) plane.fill(kNoLabel);
}

void TileSearch::start(const RouteEnds& roots, const RouteEnds& targets) {
  field_.restart(roots);
  targets_ = targets;
  best_ = Cost::infinite();
  seeks_targets_ = true;
  strays_ = 0;
  estimate_.targets = targets.box();
  const auto key_of = [&](Cell root) {
    return field_.ground().steps().lower_bound(targets.box().nearest_to(root) - root);
  };
  Cost least = Cost::infinite();
  for (const Cell root : roots.cells()) least = std::min(least, key_of(root));
  least_key_ = label_of(least) - 1;
  loop_.restart(cost_of(least_key_));
  for (const Cell root : roots.cells()) {
    for_each_cell(tiles_holding(root),
                  [&](Cell tile) { enqueue(tile, label_of(key_of(root)), kAllSides); });
  }
}

Progress TileSearch::run(const TileGuide& guide, Search& search) {
  guide_ = guide;
  search_ = &search;
  estimate_.guided = guide_.field != nullptr;
  estimate_.anchor = guide.anchor;
  estimate_.frontier = label_of(guide.frontier);
  return loop_.run(*this, search);
}

void TileSearch::reopen(Cell tile) { enqueue(tile, least_key_, kAllSides); }

bool TileSearch::close(PackedCell state) {
  if (state == kTarget) return seeks_targets_;
  return std::exchange(field_.at(state.cell()).key, kNoLabel) < kNoLabel;
}

Cell TileSearch::cell_of(PackedCell state) const {
  if (state == kTarget) return target_.cell;
  return field_.ground().steps().grid().bounds().nearest_to(first_cell_of(state.cell()));
}

[[gnu::always_inline]] inline void TileSearch::enqueue(Cell name, double key,
                                                       unsigned fresh_sides) {
  TileField::Tile& tile = field_.reach(name);
  tile.fresh_sides |= fresh_sides;
  if (!(key < tile.key)) return;
  tile.key = key;
  loop_.queue().push(cost_of(key), PackedCell(name));
}

void TileSearch::expand(PackedCell state, BucketQueue<PackedCell>& /*open*/) {
  const Cell tile = state.cell();
  search_->count_work(field_.ground().work_per_tile() - 1);
  estimate_.first = first_cell_of(tile);
  if (guide_.field != nullptr) consult_guide(tile);
  NeighbourKeys keys;
  field_.expand(tile, estimate_, keys);
  unsigned lowered = 0;
  for (Direction way = 0; way < kDirections; ++way)
    lowered |= keys[way] < kNoLabel ? only(way) : 0U;
  for_each_direction(lowered, [&](Direction way) {
    const Offset step = kSteps[way];
    const Direction entered = is_diagonal(way) ? direction_of({0, -step.dy}) : opposite(way);
    enqueue(tile + step, keys[way], only(entered));
    if (is_diagonal(way)) field_.pass_corner(tile, step);
  });
  if (const auto* join = guide_.joins != nullptr ? guide_.joins->in(tile) : nullptr)
    try_join(tile, *join);
  if (const std::uint64_t places = targets_.in(tile); places != 0 && seeks_targets_) {
    look_for_targets(tile, places);
  }
}

void TileSearch::consult_guide(Cell tile) {
  if (guide_.field->reached(tile)) {
    std::ranges::copy(guide_.field->sides(tile), estimate_.guide.begin());
  } else {
    estimate_.guide.fill(blank_side_.data());
    ++strays_;
  }
}

void TileSearch::try_join(Cell tile, const RouteJoins::Join& join) {
  const Offset inside{join.place % kTileSide, join.place / kTileSide};
  const int plane = join.heading % field_.ground().planes();
  const TileSides sides = field_.sides(tile);
  const Cost cost = cost_of(inside.dy % kTilePitch == 0
                                ? sides[inside.dy == 0 ? kTopSide : kBottomSide][plane][inside.dx]
                                : sides[inside.dx == 0 ? kLeftSide : kRightSide][plane][inside.dy]);
  if (!(cost + join.rest < best_)) return;
  target_ = {first_cell_of(tile) + inside, plane, cost};
  joined_at_ = &join;
  best_ = cost + join.rest;
  loop_.queue().push(best_, kTarget);
}

void TileSearch::look_for_targets(Cell tile, std::uint64_t places) {
  TileLabels labels;
  field_.solve(tile, labels);
  const std::optional<Offset> heading = targets_.heading();
  const Cost before = best_;
  for (; places != 0; places &= places - 1) {
    const int place = std::countr_zero(places);
    for (int plane = 0; plane < field_.ground().planes(); ++plane) {
      const Cost cost = cost_of(labels[plane][place]);
      if (!(cost < best_) || (heading && plane != field_.plane_facing(*heading))) continue;
      target_ = {first_cell_of(tile) + Offset{place % kTileSide, place / kTileSide}, plane, cost};
      joined_at_ = nullptr;
      best_ = cost;
    }
  }
  if (best_ < before) loop_.queue().push(best_, kTarget);
}

}  // namespace veer
