// Prioritised planning (Erdmann and Lozano-Pérez, 1987): each agent plans around the reservations
// of those before it, all the way to its goal, trying first its best route on an empty floor. That
// alone is incomplete, so an agent that finds no way is tried first instead; if no order works, the
// group is searched as a whole; and if that fails too, those who can go do, and the rest are
// deadlocked. At every stage, no two schedules meet.

#include "planners/group/coordinator.hpp"

#include <algorithm>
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
// Distances are kept for the next search up to this size, and then worked out again.
constexpr std::size_t kMostFieldBytes = std::size_t{16} << 20;
constexpr std::uint64_t kCoordinatorStream = 0x6772'6f75'70;

// Whether `change` could give a route from `from` that costs less than `cost`.
bool may_shorten(const Change& change, const StepCosts& steps, const GoalDistances& field,
                 Cell from, Cost cost) {
  // A cell that opens also lets diagonal steps pass beside it.
  return steps.straight_onto(change.after) < steps.straight_onto(change.before) &&
         steps.lower_bound(change.cell - from) + field.lower_bound(change.cell) <
             cost + steps.lower_bound({2, 0});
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
    : planners_(grid),
      arrival_(arrival),
      cursor_(grid),
      random_(seed, kCoordinatorStream),
      next_pause_(kFirstPause) {
  agents_.reserve(members.size());
  for (GroupMember& member : members) {
    if (member.costs.turn_penalty == 0) member.heading.reset();
    Planner& planner = planners_[member.costs];
    agents_.push_back({member, &planner, &field_for(member, planner.steps()), {member.start}});
  }
}

void Coordinator::plan(Search& search) {
  for (Agent& agent : agents_) agent.replanned = false;
  if (!cursor_.caught_up()) worth_retrying_ = true;
  const bool retry = deadlocked_ && worth_retrying_ && ticks_until_retry_ == 0;
  if (!has_planned_ || !cursor_.caught_up() || retry) {
    Drafts drafts(agents_.size());
    if (catch_up(drafts, search) || deadlocked_) settle(std::move(drafts), search);
    has_planned_ = true;
  }
  for (Agent& agent : agents_) {
    const Schedule& schedule = agent.schedule;
    agent.next_price = price_of_move(agent.steps(), schedule[0],
                                     schedule[schedule.size() > 1 ? 1 : 0], agent.member.heading);
  }
}

void Coordinator::settle(Drafts drafts, Search& search) {
  const std::vector<Errand> errands = errands_by_priority();
  deadlocked_ = !plan_in_some_order(errands, drafts, search) && !carry_on(errands, drafts) &&
                !plan_together(errands, drafts, search);
  if (deadlocked_) {
    plan_for_some(errands, drafts, search);
  } else {
    next_pause_ = kFirstPause;
  }
  account_for_fields(search);
  for (const Errand& errand : errands) {
    Agent& agent = agents_[errand.agent];
    if (agent.schedule == *drafts[errand.agent]) continue;
    agent.schedule = std::move(*drafts[errand.agent]);
    agent.rest = agent.schedule_cost();
    agent.replanned = has_planned_ && agent.arrives();
  }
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
    agent.rest -= agent.next_price;
    schedule.erase(schedule.begin());
  }
}

Outcome Coordinator::outcome(AgentId agent) const {
  const Agent& one = agents_[agent];
  if (one.arrives()) return Outcome::found(one.rest);
  return one.alone.status == Status::kFound ? Outcome::gave_up(Reason::kDeadlock) : one.alone;
}

GoalDistances& Coordinator::field_for(const GroupMember& member, const StepCosts& steps) {
  for (const Agent& other : agents_) {
    if (&other.steps() == &steps && other.member.goals == member.goals) return *other.field;
  }
  return fields_.emplace_back(steps, member.goals);
}

// An agent looks for a new schedule if its own has grown dearer, or a better one may have opened.
// Returns whether any schedule may have to change.
bool Coordinator::catch_up(Drafts& drafts, Search& search) {
  bool all_new = !has_planned_;
  std::vector<Change> changes;
  cursor_.drain([&](Change change) { changes.push_back(change); }, [&] { all_new = true; });
  if (all_new || !changes.empty()) {
    for (GoalDistances& field : fields_) field.forget();
  }
  bool disturbed = false;
  for (std::size_t i = 0; i < agents_.size(); ++i) {
    Agent& agent = agents_[i];
    if (agent.has_left) continue;
    const Cost before = std::exchange(agent.rest, agent.schedule_cost());
    const auto shortens = [&](const Change& change) {
      return may_shorten(change, agent.steps(), *agent.field, agent.schedule.front(), agent.rest);
    };
    const bool holds = agent.arrives() && agent.rest.finite();
    drafts[i] = agent.schedule;
    if (holds && !all_new && agent.rest <= before && std::ranges::none_of(changes, shortens))
      continue;
    std::optional<Schedule> best = route_alone(agent, search);
    if (holds && agent.rest <= agent.alone.cost && has_planned_) continue;
    if (best) drafts[i] = std::move(best);
    disturbed = true;
  }
  return disturbed;
}

std::optional<Schedule> Coordinator::route_alone(Agent& agent, Search& search) {
  const std::span<const Cell> goals = agent.field->goals();
  agent.planner->plan({.start = agent.schedule.front(),
                       .goal = goals.front(),
                       .stop = search.request().stop,
                       .other_goals = goals.subspan(1),
                       .heading = agent.member.heading},
                      solo_);
  for (std::int64_t left = solo_.expansions(); left > 0; --left) search.count_expansion();
  agent.alone = {solo_.status(), solo_.reason(), solo_.exact_cost()};
  if (!solo_.found()) return std::nullopt;
  return solo_.path().cells();
}

// Counts their work, and keeps their memory within bounds.
void Coordinator::account_for_fields(Search& search) {
  std::size_t bytes = 0;
  for (GoalDistances& field : fields_) {
    for (std::int64_t left = field.take_expansions(); left > 0; --left) search.count_expansion();
    bytes += field.bytes();
  }
  if (bytes <= kMostFieldBytes || fields_.size() == 1) return;
  for (GoalDistances& field : fields_) field.forget();
}

// Those with no route come last, and only keep out of the way.
std::vector<Errand> Coordinator::errands_by_priority() const {
  std::vector<Errand> errands;
  for (AgentId id = 0; id < std::ssize(agents_); ++id) {
    const Agent& agent = agents_[id];
    if (agent.has_left) continue;
    const bool has_route = agent.alone.status == Status::kFound;
    errands.push_back({id, &agent.steps(), has_route ? agent.field : nullptr,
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
    if (draft && !completes(errand, *draft)) draft.reset();
    if (draft && !reservations_.admits(errand, *draft))
      draft = alone_.find_near(*draft, errand, reservations_, search);
    if (!draft) {
      draft = alone_.find(errand, reservations_, search);
      account_for_fields(search);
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
