#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "planners/search/best_first.hpp"
#include "planners/search/heap_queue.hpp"
#include "pose/search/grid_estimate.hpp"
#include "pose/search/lattice_route.hpp"
#include "pose/search/node_table.hpp"
#include "pose/search/watched_area.hpp"

namespace veer::lattice {

// Searches the lattice in rounds, each less greedy than the last, which keep each other's work.
class LatticeSearch {
 public:
  // The three must outlive it.
  LatticeSearch(const Lattice& lattice, const Ends& ends, WatchedArea& watched,
                std::size_t capacity);

  // Starts over, for routes that cost less than `known`. `estimate` must outlive the search.
  void begin(GridEstimate& estimate, Cost known);
  // Starts over, for any route that gets onto one of `hops`, at which `estimate` aims. It has one
  // round and no bound, and the hops must last for it.
  void begin_rejoining(GridEstimate& estimate, std::span<const LatticeRoute::Hop> hops);
  // kFound at the end of each round that has a route or was given one, and kExhausted if there is
  // none.
  Progress run(Search& search);
  // For when estimates may have fallen.
  void doubt();

  // Whether it has found a route since the last take().
  [[nodiscard]] bool has_news() const { return has_news_; }
  // Fills in the entry and the hops, up to where it rejoined. Returns that hop's place, if any.
  std::optional<std::size_t> take(LatticeRoute& route);
  // After kFound: no route costs less.
  [[nodiscard]] Cost least_cost() const { return least_cost_; }

 private:
  enum class Stage : std::uint8_t { kSeeding, kExpanding, kRanking, kDone };
  // An item of the queue is a node, or with this bit, an entry whose link has not been tried.
  static constexpr NodeId kEntry = NodeId{1} << 31;

  void restart(GridEstimate& estimate, Cost known);
  void seed();
  bool expand_all(Search& search);
  [[nodiscard]] bool is_past_trouble() const;
  void choose_weight();
  bool rank(Search& search);
  void start_ranking();
  void try_entry(std::size_t index, Cost key, Search& search);
  void expand(NodeId id, Search& search);
  void reach(State state, NodeId known, Cost cost, NodeId parent, std::size_t via);
  void finish_at(NodeId node, Cost cost);
  [[nodiscard]] Cost estimate_at(State state) const;
  [[nodiscard]] Cost key_of(Cost cost, Cost estimate) const;
  void push(NodeId item, Cost cost, Cost estimate);

  const Lattice* lattice_;
  const Ends* ends_;
  WatchedArea* watched_;
  GridEstimate* estimate_ = nullptr;
  NodeTable nodes_;  // The first are those of `joins_`.
  HeapQueue<NodeId> queue_;
  std::span<const LatticeRoute::Hop> joins_;
  std::vector<bool> untried_;  // For each entry.
  Stage stage_ = Stage::kDone;
  std::int64_t weight_ = 100;
  bool is_first_round_ = true;
  Cost best_;
  NodeId last_node_ = kNoNode;  // Of the best route, unless that is direct.
  bool has_found_ = false;
  bool has_news_ = false;
  bool is_full_ = false;
  Cost nearest_;  // The least estimate of a node that was expanded.
  std::int64_t lingered_ = 0;
  Cost lingered_at_;  // `nearest_`, when the weight last rose.
  Cost horizon_;      // Nodes whose estimates reach this are not queued.
  // Ranking looks at each open node, to bound the cost and to queue it for the next round.
  NodeId ranked_ = 0;
  Cost least_cost_;
  bool is_in_doubt_ = false;
  bool renews_estimates_ = false;
};

}  // namespace veer::lattice
