#include "grid/tiles/tile_kernel.hpp"

#include <algorithm>

#include "grid/tiles/narrow_tile.hpp"
#include "grid/tiles/wide_tile.hpp"

namespace veer {
namespace {

// StepCosts::lower_bound() from each cell of a tile's sides to a box.
template <int kBytes>
class SideDistances {
 public:
  using Row = Lanes<double, kBytes>;

  VEER_INLINED SideDistances(const TileEstimate& estimate, Box box)
      : straight_(Row::all(estimate.straight)), saving_(Row::all(estimate.diagonal_saving)) {
    const Offset low = box.min - estimate.first;
    const Offset high = box.max - estimate.first;
    along_ = {apart(low.dy, high.dy), apart(low.dx, high.dx)};
  }

  VEER_INLINED Row operator[](Direction side) const {
    const Row& along = along_[side % 2];
    const Row& other = along_[1 - side % 2];
    const Row across = Row::all(side < kLeftSide ? other.back() : other.front());
    return straight_ * (along + across) - saving_ * least(along, across);
  }

 private:
  VEER_INLINED static Row apart(int low, int high) {
    constexpr SideLabels kPlaces{0, 1, 2, 3, 4, 5, 6, 7};
    const Row places = Row::load(kPlaces.data());
    return most(most(Row::all(low) - places, places - Row::all(high)), Row::all(0));
  }

  Row straight_;
  Row saving_;
  std::array<Row, 2> along_;  // Down a column, and along a row.
};

// Writes back the sides of a solved tile, and works out the keys of what that lowers.
template <int kBytes, int kPlanes, class Solved>
VEER_INLINED void pass_on(const Solved& tile, const TileProblem& problem,
                          const TileEstimate& estimate, NeighbourKeys& keys) {
  using Row = Lanes<double, kBytes>;
  const SideDistances<kBytes> to_targets(estimate, estimate.targets);
  const SideDistances<kBytes> to_anchor(estimate, {estimate.anchor, estimate.anchor});
  std::array<Row, kSides> side_keys;
#pragma GCC unroll 4
  for (Direction side = 0; side < kSides; ++side) {
    const Row distance = to_targets[side];
    Row key = Row::all(kNoLabel);
    for (int plane = 0; plane < kPlanes; ++plane) {
      Row rest = distance;
      if (estimate.guided) {
        const Row known = Row::load(estimate.guide[side][(plane + kHeadings / 2) % kPlanes].data());
        rest = most(rest, least(known, Row::all(estimate.frontier) - to_anchor[side]));
      }
      double* const stored = problem.sides[side][plane].data();
      const Row before = Row::load(stored);
      const Row after = tile.side(side, plane);
      key = least(key, if_less(after, before, after + rest, Row::all(kNoLabel)));
      after.store(stored);
    }
    side_keys[side] = key;
  }
  const Row& top = side_keys[kTopSide];
  const Row& bottom = side_keys[kBottomSide];
  keys = {least_lane(side_keys[0]),
          least_lane(side_keys[1]),
          least_lane(side_keys[2]),
          least_lane(side_keys[3]),
          bottom.back(),
          bottom.front(),
          top.front(),
          top.back()};
}

// The two jobs of the kernel. Each is given the tile once it is solved.
struct Expanding {
  static constexpr bool kNeedsInside = false;
  const TileEstimate& estimate;
  NeighbourKeys& keys;

  template <int kBytes, int kPlanes, class Solved>
  VEER_INLINED void finish(const Solved& tile, const TileProblem& problem) const {
    pass_on<kBytes, kPlanes>(tile, problem, estimate, keys);
  }
};

struct Solving {
  static constexpr bool kNeedsInside = true;
  TileLabels& labels;

  template <int kBytes, int kPlanes, class Solved>
  VEER_INLINED void finish(const Solved& tile, const TileProblem& /*problem*/) const {
    tile.write(labels);
  }
};

template <int kBytes, class Job>
VEER_INLINED bool try_narrow(const TileProblem& problem, const Job& job) {
  NarrowTile<kBytes> tile(problem);
  if (Job::kNeedsInside || !tile.cross()) {
    problem.way == SearchWay::kForward ? tile.template sweep<SearchWay::kForward>()
                                       : tile.template sweep<SearchWay::kBackward>();
  }
  if (!tile.fits()) return false;
  job.template finish<kBytes, 1>(tile, problem);
  return true;
}

template <int kBytes, class Job>
VEER_INLINED void run_wide(const TileProblem& problem, const Job& job) {
  if (problem.ground->planes() == 1) {
    job.template finish<kBytes, 1>(WideTile<kBytes, 1>(problem), problem);
  } else {
    job.template finish<kBytes, kHeadings>(WideTile<kBytes, kHeadings>(problem), problem);
  }
}

// The entry points for each kind of processor. The narrow one is kept apart, with its small frame.
struct AnyProcessor {
  template <class Job>
  static bool narrow(const TileProblem& problem, const Job& job) {
    return try_narrow<16>(problem, job);
  }
  template <class Job>
  [[gnu::noinline]] static void wide(const TileProblem& problem, const Job& job) {
    run_wide<16>(problem, job);
  }
};

#ifdef __x86_64__
struct Avx2Processor {
  template <class Job>
  [[gnu::target("avx2")]] static bool narrow(const TileProblem& problem, const Job& job) {
    return try_narrow<32>(problem, job);
  }
  template <class Job>
  [[gnu::target("avx2")]] static void wide(const TileProblem& problem, const Job& job) {
    run_wide<32>(problem, job);
  }
};
#endif

template <class Processor, class Job>
void run_on_tile(const TileProblem& problem, const Job& job) {
  const bool may_be_narrow =
      problem.roots == 0 && problem.ground->planes() == 1 && !problem.ground->sloped();
  if (!may_be_narrow || !Processor::narrow(problem, job)) Processor::wide(problem, job);
}

template <class Processor>
TileKernel tile_kernel_for() {
  return {[](const TileProblem& problem, const TileEstimate& estimate, NeighbourKeys& keys) {
            run_on_tile<Processor>(problem, Expanding{estimate, keys});
          },
          [](const TileProblem& problem, TileLabels& labels) {
            run_on_tile<Processor>(problem, Solving{labels});
          }};
}

}  // namespace

TileKernel portable_tile_kernel() { return tile_kernel_for<AnyProcessor>(); }

TileKernel fastest_tile_kernel() {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2")) return tile_kernel_for<Avx2Processor>();
#endif
  return portable_tile_kernel();
}

}  // namespace veer
