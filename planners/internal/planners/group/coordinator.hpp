#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <vector>

#include <veer/core/change_cursor.hpp>

#include "core/random.hpp"
#include "planners/group/planners_by_costs.hpp"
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
  [[nodiscard]] Cost price_of_next_move(AgentId agent) const { return agents_[agent].next_price; }
  // Found, at the cost of its steps and turns, if the schedule ends on a goal. Else why it does
  // not.
  [[nodiscard]] Outcome outcome(AgentId agent) const;
  // Whether the last plan() replaced a schedule that led to a goal with another.
  [[nodiscard]] bool replanned(AgentId agent) const { return agents_[agent].replanned; }
  [[nodiscard]] bool has_left(AgentId agent) const { return agents_[agent].has_left; }

 private:
  struct Agent {
    GroupMember member;
    Planner* planner;
    GoalDistances* field;
    Schedule schedule;
    Cost rest{};  // Of the schedule's steps and turns.
    Cost next_price{};
    Outcome alone{};  // Whether it had a route on an empty floor, when that was last asked.
    bool replanned = false;
    bool has_left = false;

    [[nodiscard]] const StepCosts& steps() const { return planner->steps(); }
    [[nodiscard]] bool arrives() const { return field->is_open_goal(schedule.back()); }
    [[nodiscard]] Cost schedule_cost() const {
      return steps().along(path_through(schedule), member.heading);
    }
  };
  // For each agent, a schedule worth keeping if it still fits.
  using Drafts = std::vector<std::optional<Schedule>>;

  GoalDistances& field_for(const GroupMember& member, const StepCosts& steps);
  bool catch_up(Drafts& drafts, Search& search);
  std::optional<Schedule> route_alone(Agent& agent, Search& search);
  void settle(Drafts drafts, Search& search);
  void account_for_fields(Search& search);
  [[nodiscard]] std::vector<Errand> errands_by_priority() const;
  std::optional<std::size_t> plan_in_turn(std::span<const Errand> errands, Drafts& drafts,
                                          Search& search);
  bool plan_in_some_order(std::vector<Errand> errands, Drafts& drafts, Search& search);
  bool carry_on(std::span<const Errand> errands, Drafts& drafts) const;
  bool plan_together(std::span<const Errand> errands, Drafts& drafts, Search& search);
  void plan_for_some(std::vector<Errand> errands, Drafts& drafts, Search& search);

  PlannersByCosts planners_;
  Plan solo_;
  std::deque<GoalDistances> fields_;  // Agents with the same goals and costs share one.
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
