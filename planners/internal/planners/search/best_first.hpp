#pragma once

// The one search loop: A* (Hart, Nilsson and Raphael, 1968), which is Dijkstra's algorithm or
// greedy search under other keys. It returns a cheapest goal if keys never overestimate and the
// space reopens a state whose cost falls. Unlike the paper's, it does not need the queue in exact
// order: it goes on after the first goal until no queued key could beat it.

#include <cstddef>
#include <cstdint>

#include <veer/planners/search.hpp>

namespace veer {

enum class Progress : std::uint8_t { kFound, kExhausted, kPaused, kOverflowed };

// What a search that did not find its goal tells the caller.
constexpr Outcome outcome_without_route(Progress progress) {
  switch (progress) {
    case Progress::kExhausted: return Outcome::walled_off();
    case Progress::kPaused: return Outcome::paused();
    default: return Outcome::gave_up(Reason::kCapacity);
  }
}

// A state space keeps its own costs and parents, and offers:
//   bool close(State)               false if this entry is out of date
//   Cell cell_of(State)             for display
//   bool is_goal(State)
//   void expand(State, Queue&)      pushes each successor whose cost fell
//   kLargestKey                     if it cannot store every cost
//   kPreparation                    if its work is not a search for the request's route
template <class State, template <class> class Queue>
class BestFirst {
 public:
  template <class... Settings>
  explicit BestFirst(std::size_t capacity, Settings... settings) : open_(capacity, settings...) {}

  // Forgets the last search, and returns the empty queue for the caller to push starts on.
  template <class... Settings>
  Queue<State>& restart(Settings... settings) {
    best_ = Cost::infinite();
    open_.clear(settings...);
    return open_;
  }

  // Call it again after Progress::kPaused.
  template <class Space>
  Progress run(Space& space, Search& search) {
    [[maybe_unused]] const bool shown = search.request().expanded != nullptr;
    while (!open_.overflowed() && open_.may_hold_below(best_)) {
      if (!search.may_work()) return Progress::kPaused;
      const auto [key, state] = open_.pop();
      if constexpr (requires { Space::kLargestKey; }) {
        if (Space::kLargestKey < key) return Progress::kOverflowed;
      }
      if (!space.close(state)) continue;
      if constexpr (requires { Space::kPreparation; }) {
        search.count_work(1);
      } else {
        shown ? search.count_expansion(space.cell_of(state)) : search.count_expansion();
      }
      if (space.is_goal(state)) {
        best_ = key;
        goal_ = state;
      } else {
        space.expand(state, open_);
      }
    }
    if (open_.overflowed()) return Progress::kOverflowed;
    return best_.finite() ? Progress::kFound : Progress::kExhausted;
  }

  // For a search that is carried on past its goal: run() then works until every key reaches
  // `bound`.
  Queue<State>& continue_to(Cost bound) {
    best_ = bound;
    return open_;
  }
  Queue<State>& queue() { return open_; }

  // After Progress::kFound.
  [[nodiscard]] State goal() const { return goal_; }
  [[nodiscard]] Cost goal_key() const { return best_; }

 private:
  Queue<State> open_;
  Cost best_ = Cost::infinite();
  State goal_{};
};

}  // namespace veer
