#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include <veer/core/change_cursor.hpp>
#include <veer/planners/planner.hpp>

#include "fields/components.hpp"
#include "grid/base/kept_route.hpp"
#include "grid/base/sealed_changes.hpp"

namespace veer {

// What the built-in planners share: catching up within the budget, handing back a route that still
// holds, answering for a walled-off goal, and knowing when a paused search may go on.
class GridPlanner : public Planner {
 protected:
  GridPlanner(const Grid& grid, const PlannerOptions& options, const Traits& traits,
              KeepRoute keep = KeepRoute::kWhileBest);

  // Runs reset() and read_rows() on the whole grid. For the constructor of the final class.
  void set_up();
  // The last route found, less what the agent has walked of it. It may no longer be legal.
  [[nodiscard]] const Path& last_route() const { return route_.path(); }

 private:
  // Following the grid. The grid itself is always at its newest, so it may be ahead of these calls;
  // by the time a search begins or resumes, they have told everything that it can reach.

  // The grid was replaced: fit its size and forget everything. Must be quick.
  virtual void reset() {}
  // After reset(), for each band of kBandRows rows in turn; the last one may have fewer.
  virtual void read_rows(int /*first_row*/, int /*end_row*/) {}
  virtual void apply(std::span<const Change> /*changes*/) {}
  // Whether a paused search stays right after `change`. If not, it begins again, unless the change
  // is sealed off from it. This is asked before apply().
  [[nodiscard]] virtual bool search_survives(const Change& /*change*/) const { return false; }

  // Searching. begin() must be quick; resume() follows it, again and again while it pauses.
  virtual void begin(const Request& request) = 0;
  virtual Outcome resume(Search& search) = 0;
  // Sees each route that is handed back, whether new or kept.
  virtual void finish(Search& /*search*/) {}

  Outcome answer(Search& search) final;
  void note_query(const Request& request);
  bool catch_up(Search& search);
  bool rebuild(Search& search);
  void absorb(std::span<const Change> changes);
  void absorb_while_searching(const Change& change);
  Outcome search_and_probe(Search& search);
  void probe(Search& search);
  [[nodiscard]] bool known_walled_off(const Request& request) const;

  enum class Stage : std::uint8_t { kIdle, kSearching, kWalledOff };

  ChangeCursor cursor_;
  KeptRoute route_;
  Components components_;
  SealedChanges sealed_;
  std::size_t capacity_;
  std::optional<int> next_row_;  // While rebuilding.

  Stage stage_ = Stage::kIdle;
  Cell start_;
  std::optional<Offset> heading_;
  std::vector<Cell> goals_;
  std::int64_t search_work_ = 0;
  std::int64_t probe_work_ = 0;
  std::int64_t next_probe_at_ = 0;
};

inline constexpr int kBandRows = 8;

}  // namespace veer
