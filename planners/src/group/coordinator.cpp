// Prioritised planning (Erdmann and Lozano-Pérez, 1987): each agent plans around the reservations
// of those before it, all the way to its goal. That alone is incomplete, so an agent that finds no
// way is tried first instead; if no order works, the group is searched as a whole; and if that
// fails too, those who can go do, and the rest are deadlocked. At every stage, no two schedules
// meet.

#include "planners/group/coordinator.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "group/joint_search.hpp"

namespace veer {
namespace {

// An agent that fails this often, although it was put first each time, is in a knot with others.
constexpr int kMostPromotions = 3;
// In a crowd, each new order only moves the trouble on.
constexpr int kMostOrdersTried = 64;
// A joint search that failed is dear, and a moving obstacle would otherwise ask for one each tick.
// The pause after it, in ticks, doubles with each failure in a row.
constexpr int kFirstPause = 4;
constexpr int kLongestPause = 32;
constexpr std::uint64_t kCoordinatorStream = 0x6772'6f75'70;

bool share_a_field(const GroupMember& a, const GroupMember& b) {
  const auto prices = [](const CostModel& costs) {
    return std::tie(costs.moves, costs.weight, costs.unknown, costs.terrain, costs.climb,
                    costs.descent);
  };
  return a.goals == b.goals && prices(a.costs) == prices(b.costs);
}

bool completes(const Errand& errand, const Schedule& schedule) {
  const auto blocked = [&](Cell from, Cell to) {
    return from != to && !errand.steps->step(from, to).finite();
  };
  return errand.may_end_at(schedule.back()) &&
         std::ranges::adjacent_find(schedule, blocked) == schedule.end();
}

void put_first(std::vector<Errand>& errands, std::size_t place) {
  const auto errand = errands.begin() + static_cast<std::ptrdiff_t>(place);
  std::rotate(errands.begin(), errand, errand + 1);
}

}  // namespace

Coordinator::Coordinator(const Grid& grid, std::vector<GroupMember> members, Arrival arrival,
                         std::uint64_t seed)
    : arrival_(arrival),
      cursor_(grid),
      random_(seed, kCoordinatorStream),
      next_pause_(kFirstPause) {
  agents_.reserve(members.size());
  for (GroupMember& member : members) {
    if (member.costs.turn_penalty == 0) member.heading.reset();
    agents_.push_back(
        {member, StepCosts(grid, member.costs), &field_for(member, grid), {member.start}});
  }
}

void Coordinator::plan(Search& search) {
  for (Agent& agent : agents_) agent.replanned = false;
  if (!cursor_.caught_up()) worth_retrying_ = true;
  const bool retry = deadlocked_ && worth_retrying_ && ticks_until_retry_ == 0;
  if (has_planned_ && cursor_.caught_up() && !retry) return;

  Drafts drafts = catch_up(search);
  const std::vector<Errand> errands = errands_by_priority();
  deadlocked_ = !plan_in_some_order(errands, drafts, search) && !carry_on(errands, drafts) &&
                !plan_together(errands, drafts, search);
  if (deadlocked_) {
    plan_for_some(errands, drafts, search);
  } else {
    next_pause_ = kFirstPause;
  }
  for (const Errand& errand : errands) {
    Agent& agent = agents_[errand.agent];
    const Schedule before = std::exchange(agent.schedule, std::move(*drafts[errand.agent]));
    agent.replanned = has_planned_ && agent.arrives() && agent.schedule != before;
  }
  has_planned_ = true;
}

void Coordinator::advance() {
  ticks_until_retry_ = std::max(ticks_until_retry_ - 1, 0);
  for (Agent& agent : agents_) {
    Schedule& schedule = agent.schedule;
    if (arrival_ == Arrival::kLeave && schedule.size() == 1 && agent.arrives())
      agent.has_left = true;
    if (schedule.size() == 1) continue;
    worth_retrying_ = true;
    if (schedule[1] != schedule[0] && agent.member.costs.turn_penalty > 0) {
      agent.member.heading = schedule[1] - schedule[0];
    }
    schedule.erase(schedule.begin());
  }
}

Cost Coordinator::price_of_next_move(AgentId agent) const {
  const Agent& one = agents_[agent];
  if (one.schedule.size() == 1) return {};
  return price_of_move(one.steps, one.schedule[0], one.schedule[1], one.member.heading);
}

Outcome Coordinator::outcome(AgentId agent) const {
  const Agent& one = agents_[agent];
  if (one.arrives()) {
    return Outcome::found(one.steps.along(path_through(one.schedule), one.member.heading));
  }
  if (one.to_go().finite()) return Outcome::gave_up(Reason::kDeadlock);
  const auto open = [&](Cell cell) { return one.steps.open(cell); };
  if (!open(one.schedule.front())) return {Status::kNoPath, Reason::kStartBlocked};
  if (std::ranges::none_of(one.member.goals, open)) return {Status::kNoPath, Reason::kGoalBlocked};
  return Outcome::walled_off();
}

const GoalField& Coordinator::field_for(const GroupMember& member, const Grid& grid) {
  for (const Agent& other : agents_) {
    if (share_a_field(member, other.member)) return *other.field;
  }
  CostModel without_turns = member.costs;
  without_turns.turn_penalty = 0;
  return fields_.emplace_back(grid, without_turns, member.goals);
}

// An agent whose best cost has changed looks for a new schedule, even if the old one is legal.
Coordinator::Drafts Coordinator::catch_up(Search& search) {
  std::vector<Cost> before;
  before.reserve(agents_.size());
  for (const Agent& agent : agents_) before.push_back(agent.to_go());
  for (GoalField& field : fields_) {
    for (std::int64_t settled = field.update(); settled > 0; --settled) search.count_expansion();
  }
  cursor_.skip_all();
  Drafts drafts(agents_.size());
  for (std::size_t i = 0; i < agents_.size(); ++i) {
    if (agents_[i].to_go() == before[i]) drafts[i] = agents_[i].schedule;
  }
  return drafts;
}

// Those with no route come last, and only keep out of the way.
std::vector<Errand> Coordinator::errands_by_priority() const {
  std::vector<Errand> errands;
  for (AgentId id = 0; id < std::ssize(agents_); ++id) {
    const Agent& agent = agents_[id];
    if (agent.has_left) continue;
    errands.push_back({id, &agent.steps, agent.to_go().finite() ? agent.field : nullptr,
                       agent.schedule.front(), agent.member.heading, arrival_});
  }
  std::ranges::stable_sort(errands, {}, [&](const Errand& errand) {
    return std::pair(errand.field == nullptr, -agents_[errand.agent].member.priority);
  });
  return errands;
}

// Returns the place of the first errand that finds no way, if one does not.
std::optional<std::size_t> Coordinator::plan_in_turn(std::span<const Errand> errands,
                                                     Drafts& drafts, Search& search) {
  reservations_.clear();
  for (std::size_t place = 0; place < errands.size(); ++place) {
    const Errand& errand = errands[place];
    std::optional<Schedule>& draft = drafts[errand.agent];
    if (!draft || !completes(errand, *draft) || !reservations_.admits(errand, *draft)) {
      draft = alone_.find(errand, reservations_, search);
    }
    if (!draft) return place;
    reservations_.add(errand, *draft);
  }
  return std::nullopt;
}

bool Coordinator::plan_in_some_order(std::vector<Errand> errands, Drafts& drafts, Search& search) {
  std::vector<int> promotions(agents_.size());
  for (int tried = 0; tried < kMostOrdersTried; ++tried) {
    const std::optional<std::size_t> failed = plan_in_turn(errands, drafts, search);
    if (!failed) return true;
    if (++promotions[errands[*failed].agent] > kMostPromotions) break;
    put_first(errands, *failed);
  }
  return false;
}

// The present schedules may be the fruit of a joint search, which planning in turn cannot repeat.
bool Coordinator::carry_on(std::span<const Errand> errands, Drafts& drafts) const {
  for (const Errand& errand : errands) drafts[errand.agent] = agents_[errand.agent].schedule;
  return std::ranges::all_of(errands, [&](const Errand& errand) {
    return completes(errand, agents_[errand.agent].schedule);
  });
}

bool Coordinator::plan_together(std::span<const Errand> errands, Drafts& drafts, Search& search) {
  if (ticks_until_retry_ > 0) return false;
  std::optional<std::vector<Schedule>> schedules = search_jointly(errands, random_, search);
  if (!schedules) {
    worth_retrying_ = false;
    ticks_until_retry_ = std::exchange(next_pause_, std::min(2 * next_pause_, kLongestPause));
    return false;
  }
  for (std::size_t i = 0; i < errands.size(); ++i)
    drafts[errands[i].agent] = std::move((*schedules)[i]);
  return true;
}

// Whoever finds no way to a goal only keeps out of the way, and whoever cannot even do that stays
// where it is, ahead of all who move.
void Coordinator::plan_for_some(std::vector<Errand> errands, Drafts& drafts, Search& search) {
  while (const auto failed = plan_in_turn(errands, drafts, search)) {
    Errand& errand = errands[*failed];
    if (std::exchange(errand.field, nullptr) != nullptr) continue;
    drafts[errand.agent] = Schedule{errand.start};
    put_first(errands, *failed);
  }
}

}  // namespace veer
