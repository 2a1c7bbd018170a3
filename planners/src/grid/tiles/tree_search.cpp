#include "grid/tiles/tree_search.hpp"

#include "search/work_slice.hpp"

namespace veer {
namespace {

constexpr std::int64_t kTurn = 16 * TileSearch::kWorkPerTile;
// Widening serves every later query too, so it gets the larger share.
constexpr std::int64_t kWideningPerStrayTile = 6 * TileSearch::kWorkPerTile;

}  // namespace

struct TreeSearch::ByTree {
  const GoalTree& tree;
  std::int64_t& widening_owed;

  [[nodiscard]] Cost estimate(Cell cell) const { return tree.estimate(cell); }
  void visits(Cell tile) const { widening_owed += tree.covers(tile) ? 0 : kWideningPerStrayTile; }
};

TreeSearch::TreeSearch(const StepCosts& steps, std::size_t capacity)
    : tree_(steps, capacity), forward_(steps, SearchWay::kForward, capacity) {}

// A detour would spend much of its time on new pages. A first search can bear its own, so the
// tree's are taken now only if they can be huge ones, which are cheap and make every search faster.
void TreeSearch::touch() {
  constexpr std::size_t kWorthHugePages = std::size_t{16} << 20;
  forward_.field().touch();
  if (tree_.field().bytes() >= kWorthHugePages) tree_.field().touch();
}

void TreeSearch::reset() {
  tree_.reset();
  forward_.field().reset();
}

void TreeSearch::begin(const Request& request) {
  if (!tree_.grown_for(request.goal) || tree_outdated()) return plant(request);
  stage_ = Stage::kSettling;
  widening_owed_ = 0;
}

// Once detours have cost twice what the tree did, a new one is the better bet.
bool TreeSearch::tree_outdated() const { return detour_work_ > 2 * tree_work_ + 8 * kTurn; }

void TreeSearch::plant(const Request& request) {
  tree_.plant(request.start, request.goal);
  stage_ = Stage::kGrowing;
  tree_work_ = 0;
  detour_work_ = 0;
}

Outcome TreeSearch::resume(Search& search) {
  const Request& request = search.request();
  if (stage_ == Stage::kSettling) {
    if (!tree_.settle(search)) return Outcome::paused();
    start_detour(request);
  }
  while (stage_ == Stage::kDetouring) {
    if (!widen(search)) return Outcome::paused();
    if (!tree_.grown_for(request.goal) || tree_outdated()) {
      plant(request);
    } else if (const Outcome outcome = detour(search);
               outcome.status != Status::kPending || !search.may_work()) {
      return outcome;
    }
  }
  const WorkSlice growing(search);
  const Outcome outcome = tree_.grow(search);
  tree_work_ += growing.spent();
  return outcome;
}

// The detour's queue keeps its keys, which a sharper heuristic leaves too low but never too high.
bool TreeSearch::widen(Search& search) {
  if (widening_owed_ <= 0) return true;
  const WorkSlice slice(search, widening_owed_);
  const bool exhausted = tree_.widen(search);
  tree_work_ += slice.spent();
  widening_owed_ = exhausted ? 0 : widening_owed_ - slice.spent();
  return widening_owed_ <= 0;
}

Outcome TreeSearch::detour(Search& search) {
  const WorkSlice turn(search, kTurn);
  const Progress progress = forward_.run(ByTree{tree_, widening_owed_}, search);
  detour_work_ += turn.spent();
  if (progress != Progress::kFound) return outcome_without_route(progress);
  forward_.field().trace_back(search.request().goal, search.path());
  search.path().reverse();
  return Outcome::found(forward_.loop().goal_key());
}

void TreeSearch::start_detour(const Request& request) {
  if (!tree_.grown_for(request.goal)) return plant(request);
  forward_.start(request.start, request.goal, ByTree{tree_, widening_owed_});
  stage_ = Stage::kDetouring;
}

}  // namespace veer
