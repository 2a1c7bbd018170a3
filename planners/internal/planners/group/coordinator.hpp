#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <vector>

#include <veer/core/change_cursor.hpp>

#include "core/random.hpp"
#include "planners/group/schedule_search.hpp"

namespace veer {

struct GroupMember {
  Cell start;
  std::vector<Cell> goals;
  CostModel costs{};
  std::optional<Offset> heading{};
  int priority = 0;  // The higher goes first; between equals, the earlier in the list.
};

// Keeps a schedule for each agent of a group, such that no two meet, while the grid changes.
class Coordinator {
 public:
  // The members start on different cells of `grid`, which must outlive this and keep its size.
  Coordinator(const Grid& grid, std::vector<GroupMember> members, Arrival arrival,
              std::uint64_t seed);

  // Call it once a tick. The schedules are safe to follow even if `search` stops it early.
  void plan(Search& search);
  // Moves everyone on by a tick.
  void advance();

  [[nodiscard]] const Schedule& schedule(AgentId agent) const { return agents_[agent].schedule; }
  [[nodiscard]] Cost price_of_next_move(AgentId agent) const;
  // Found, at the cost of its steps and turns, if the schedule ends on a goal. Else why it does
  // not.
  [[nodiscard]] Outcome outcome(AgentId agent) const;
  // Whether the last plan() replaced a schedule that led to a goal with another.
  [[nodiscard]] bool replanned(AgentId agent) const { return agents_[agent].replanned; }
  [[nodiscard]] bool has_left(AgentId agent) const { return agents_[agent].has_left; }

 private:
  struct Agent {
    GroupMember member;
    StepCosts steps;
    const GoalField* field;
    Schedule schedule;
    bool replanned = false;
    bool has_left = false;

    [[nodiscard]] Cost to_go() const { return field->cost_from(schedule.front()); }
    [[nodiscard]] bool arrives() const { return field->cost_from(schedule.back()) == Cost{}; }
  };
  // For each agent, a schedule worth keeping if it still fits.
  using Drafts = std::vector<std::optional<Schedule>>;

  const GoalField& field_for(const GroupMember& member, const Grid& grid);
  Drafts catch_up(Search& search);
  [[nodiscard]] std::vector<Errand> errands_by_priority() const;
  std::optional<std::size_t> plan_in_turn(std::span<const Errand> errands, Drafts& drafts,
                                          Search& search);
  bool plan_in_some_order(std::vector<Errand> errands, Drafts& drafts, Search& search);
  bool carry_on(std::span<const Errand> errands, Drafts& drafts) const;
  bool plan_together(std::span<const Errand> errands, Drafts& drafts, Search& search);
  void plan_for_some(std::vector<Errand> errands, Drafts& drafts, Search& search);

  std::deque<GoalField> fields_;  // Agents with the same goals and costs share one.
  std::vector<Agent> agents_;
  Arrival arrival_;
  ChangeCursor cursor_;
  Random random_;
  Reservations reservations_;
  ScheduleSearch alone_;
  bool has_planned_ = false;
  bool deadlocked_ = false;
  bool worth_retrying_ = true;  // The map or the positions are new since the last joint search.
  int ticks_until_retry_ = 0;
  int next_pause_;
};

}  // namespace veer
