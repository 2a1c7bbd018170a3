#include "pose/lattice/ends.hpp"

#include <tuple>
#include <utility>

namespace veer::lattice {
namespace {

constexpr std::size_t kMostEntries = 1024;

std::optional<Gear> opposite_of(std::optional<Gear> gear) {
  if (!gear) return gear;
  return gear == Gear::kForward ? Gear::kReverse : Gear::kForward;
}

}  // namespace

// Missing the goal costs as much as a loop to get onto it would.
Ends::Ends(const Lattice& lattice)
    : lattice_(&lattice),
      link_reach_(4 * lattice.steering().radius + 2 * lattice.outline().radius() +
                  4 * lattice.spacing()),
      miss_cost_(lattice.least_cost_of(3 * link_reach_)) {
  entries_.reserve(kMostEntries);
}

Reason Ends::assign(const Query& query, const Axes& axes) {
  to_world_ = axes;
  query_ = query;
  start_ = Axes(query.start);
  entries_.clear();
  const Cell cell = cell_under(query.start.position());
  const bool is_on_ground =
      lattice_->steps().open(cell) || lattice_->steps().grid().at(cell) == kInscribed;
  if (!is_on_ground || (!query.may_touch && touches_at_start())) return Reason::kStartBlocked;
  if (!find_goal()) return Reason::kGoalBlocked;
  from_start_.clear();
  from_start_.add_standing(query.start);
  to_heading_.clear();
  to_heading_.add_standing(query.start);
  if (query.sight == nullptr) {
    from_start_.add_ways_out(*lattice_, query.start, true);
    if (query.target.heading && distance_to_goal(cell) < goal_radius()) {
      to_heading_.add_turns_to(*lattice_, query.start, goal_.yaw);
    }
  }
  for (std::size_t shuffle = 0; shuffle < from_start_.all().size(); ++shuffle) add_entries(shuffle);
  return Reason::kNone;
}

// As for inflation, it is a cell's centre that counts.
bool Ends::touches_at_start() const {
  const Outline& outline = lattice_->outline();
  const Box near =
      Box::around(cell_under(query_.start.position()), static_cast<int>(outline.reach()) + 1);
  bool touches = false;
  lattice_->ground().obstacles().for_each_face_in(
      near.clipped(lattice_->steps().grid().bounds()),
      [&](Cell cell) { touches = touches || outline.gap_to_centre(start_, cell) <= 0; });
  return touches;
}

template <class Accept>
std::optional<Pose> Ends::nearest_to_target(Accept accept) const {
  constexpr int kRings = 8;
  constexpr int kSpokes = 16;
  constexpr double kWithin = 1 - 1e-6;
  const Target& target = query_.target;
  const double heading = target.heading.value_or(0);
  for (const double share : {0.0, kWithin, -kWithin}) {
    if (share != 0 && (!target.heading || target.heading_tolerance == 0)) break;
    for (int ring = 0; ring <= (target.tolerance > 0 ? kRings : 0); ++ring) {
      for (int spoke = 0; spoke < (ring == 0 ? 1 : kSpokes); ++spoke) {
        const Point way = unit_at(heading + 2 * std::numbers::pi * spoke / kSpokes);
        const Point place = target.position + way * (kWithin * target.tolerance * ring / kRings);
        const Pose pose{place.x, place.y, heading + share * target.heading_tolerance};
        if (accept(pose)) return pose;
      }
    }
  }
  return std::nullopt;
}

bool Ends::find_goal() {
  const bool has_heading = query_.target.heading.has_value();
  const std::optional<Pose> goal = nearest_to_target([&](Pose pose) {
    return has_heading ? lattice_->is_clear(pose) : has_room_at_any_heading(pose.position());
  });
  if (!goal) return false;
  goal_ = *goal;
  for (Heading heading = 0; heading < kHeadingCount; ++heading) {
    const double off = std::abs(wrapped(yaw_of(heading) - query_.target.heading.value_or(0)));
    const double turn =
        has_heading ? std::max(0.0, off - query_.target.heading_tolerance - 1e-4) : 0;
    const Steering& steering = lattice_->steering();
    turning_[heading] = {lattice_->least_cost_of(steering.spins ? 0 : turn * steering.radius),
                         lattice_->cost_of_bend(turn)};
  }
  from_goal_.clear();
  from_goal_.add_standing(goal_);
  if (!has_heading || lattice_->steering().spins) return true;
  if (!has_approach(goal_) && !from_goal_.add_ways_out(*lattice_, goal_, false)) add_stand_in();
  const std::span<const Shuffles::Shuffle> found =
      from_goal_.all().subspan(from_goal_.all().size() > 1 ? 1 : 0);
  if (lattice_->steering().reverses)
    add_run_ups(*std::ranges::min_element(found, {}, &Shuffles::Shuffle::cost));
  return true;
}

// A link has one gear. So a car that is to pull past its place and back in needs somewhere to pull
// up to: along the kerb from a slot, and at right angles to a bay.
void Ends::add_run_ups(Shuffles::Shuffle from) {
  const double turned_out = wrapped(from.end.yaw - goal_.yaw);
  const bool is_slot = !from.strokes.arcs().empty();
  const Leeway leeway{nullptr, true, query_.target.position, goal_radius()};
  for (const double sign : {1.0, -1.0}) {
    for (const double turn :
         {is_slot ? -turned_out : std::numbers::pi / 2, -std::numbers::pi / 2}) {
      Curve best;
      Cost least = Cost::infinite();
      for (const double straight : {0.0, 0.5, 1.0, 2.0}) {
        const Curve out{{sign * straight * lattice_->outline().radius()},
                        {sign * lattice_->steering().radius * std::abs(turn), turn}};
        if (least <= lattice_->least_cost_of(out.undone())) break;
        const Cost cost = lattice_->cost_of(out.end_from(from.end), out.undone(), leeway);
        if (cost < least) std::tie(best, least) = std::pair(out, cost);
      }
      if (least.finite())
        from_goal_.add_longer(from, best,
                              least + lattice_->gear_change(from.last_gear(), best.direction()));
      if (is_slot) break;
    }
  }
}

// A car may fit at a pose that it cannot get to, such as with its back to a wall or its side to the
// kerb. A stand-in spares the search from finding that out before it has any route.
void Ends::add_stand_in() {
  if (const auto pose = nearest_to_target([&](Pose near) { return has_approach(near); })) {
    return from_goal_.add_standing(*pose, cost_of_missing(*pose));
  }
  const Target& target = query_.target;
  for (const double share : {0.5, -0.5, 0.999, -0.999}) {
    const Pose pose = after({target.position.x, target.position.y, goal_.yaw},
                            {.sideways = share * target.tolerance});
    if (target.tolerance > 0 && lattice_->is_clear(pose) &&
        from_goal_.add_ways_out(*lattice_, pose, false, cost_of_missing(pose))) {
      return;
    }
  }
}

Cost Ends::cost_of_missing(Pose pose) const {
  return miss_cost_ + lattice_->least_cost_of(norm(pose.position() - goal_.position()));
}

bool Ends::has_approach(Pose pose) const {
  const Steering& steering = lattice_->steering();
  const double quarter = std::numbers::pi / 2;
  const Leeway leeway{nullptr, true, query_.target.position, goal_radius()};
  if (!lattice_->is_clear(pose)) return false;
  for (const double sign : {1.0, -1.0}) {
    for (const double side : {0.0, 1.0, -1.0}) {
      const Arc arc{sign * steering.radius * quarter, side * quarter};
      if (lattice_->cost_of(after(pose, arc, -1), {arc}, leeway).finite()) return true;
    }
    if (!steering.reverses) break;
  }
  return false;
}

bool Ends::has_room_at_any_heading(Point position) const {
  for (Heading heading = 0; heading < kHeadingCount; ++heading) {
    if (lattice_->is_clear({position.x, position.y, yaw_of(heading)})) return true;
  }
  return false;
}

// Around the ends of bends to the nearest headings. These are long enough for an S-curve to make up
// the distance to a lattice point.
void Ends::add_entries(std::size_t shuffle) {
  const Steering& steering = lattice_->steering();
  const Pose from = from_start_.all()[shuffle].end;
  const double slack = 1.3 * std::sqrt(steering.radius * lattice_->spacing()) + lattice_->spacing();
  for (const Gear gear : {Gear::kForward, Gear::kReverse}) {
    if (gear == Gear::kReverse && !steering.reverses) break;
    for (const int by : {-1, 0, 1, 2}) {
      const Heading heading = turned(heading_before(from.yaw), by);
      const double turn = wrapped(yaw_of(heading) - from.yaw);
      for (const double times : {1.0, 2.0}) {
        const double length = std::abs(turn) * steering.radius + times * slack;
        const Pose end = after(from, {gear == Gear::kReverse ? -length : length, turn});
        add_entries_around(end.position(), heading, shuffle, gear);
      }
      if (steering.spins || std::abs(turn) < 1e-9) {
        add_entries_around(from.position(), heading, shuffle, gear);
      }
    }
  }
}

void Ends::add_entries_around(Point place, Heading heading, std::size_t shuffle, Gear gear) {
  const int spacing = lattice_->spacing();
  const Cell below = cell_under(place * (1.0 / spacing) - Point{0.5, 0.5});
  const Shuffles::Shuffle& from = from_start_.all()[shuffle];
  for_each_cell({below, below + Offset{1, 1}}, [&](Cell point) {
    const Cell cell{point.x * spacing, point.y * spacing};
    if (!lattice_->steps().open(cell)) return;
    const double distance = norm(centre_of(cell) - from.end.position());
    entries_.push_back({{cell, static_cast<std::uint8_t>(heading), gear == Gear::kReverse},
                        shuffle,
                        from.cost + lattice_->least_cost_of(distance)});
  });
}

bool Ends::allows(Pose from, std::span<const Arc> arcs) const {
  if (query_.sight == nullptr) return true;
  const double cell = lattice_->steps().grid().frame().resolution();
  for (const Arc arc : arcs) {
    if (!(*query_.sight)(to_world_.to_world(from),
                         {arc.distance * cell, arc.turn, arc.sideways * cell}))
      return false;
    from = after(from, arc);
  }
  return true;
}

Ramp Ends::enter(const Entry& entry, Cost limit) const {
  const Shuffles::Shuffle& from = from_start_.all()[entry.shuffle];
  const Gear gear = entry.state.reversing ? Gear::kReverse : Gear::kForward;
  const Cost before = from.cost + lattice_->gear_change(from.last_gear(), gear);
  const Links links(lattice_->steering(), from.end, entry.state.pose());
  Ramp best;
  for (const Curve& link : links.curves()) {
    if (link.direction().value_or(gear) != gear || !allows(from.end, link.arcs()) ||
        (link.turning() > std::numbers::pi && !lattice_->steering().spins) ||
        limit <= before + lattice_->least_cost_of(link)) {
      continue;
    }
    const Cost cost = before + lattice_->cost_of(from.end, link, {.leaving = &start_});
    if (limit <= cost) continue;
    best = {limit = cost, {}};
    best.way.append(from.strokes.arcs());
    best.way.append(link.arcs());
  }
  return best;
}

// Lowers `best`, whose cost is the limit so far.
void Ends::link_to_goal(const Shuffles::Shuffle& from, std::optional<Gear> gear,
                        const Axes* leaving, Ramp& best) const {
  const Steering& steering = lattice_->steering();
  const Leeway leeway{leaving, true, query_.target.position, goal_radius()};
  for (const Shuffles::Shuffle& last : from_goal_.all()) {
    const double distance = norm(last.end.position() - from.end.position());
    if (best.cost <= from.cost + lattice_->least_cost_of(distance) + last.cost) continue;
    const Links links = query_.target.heading ? Links(steering, from.end, last.end)
                                              : Links(steering, from.end, last.end.position());
    for (const Curve& link : links.curves()) {
      const std::optional<Gear> onwards = link.direction() ? link.direction() : gear;
      const Cost rest = from.cost + lattice_->gear_change(gear, onwards) +
                        lattice_->gear_change(onwards, opposite_of(last.last_gear())) + last.cost;
      if (best.cost <= rest + lattice_->least_cost_of(link)) continue;
      if (!allows(from.end, link.arcs())) continue;
      const Cost cost = rest + lattice_->cost_of(from.end, link, leeway);
      if (best.cost <= cost || !allows(last.end, last.strokes.undone().arcs())) continue;
      best = {cost, {}};
      best.way.append(from.strokes.arcs());
      best.way.append(link.arcs());
      best.way.append(last.strokes.undone().arcs());
    }
  }
}

bool Ends::is_within_tolerance(Pose pose) const {
  const Target& target = query_.target;
  return norm(pose.position() - target.position) <= target.tolerance &&
         (!target.heading ||
          std::abs(wrapped(pose.yaw - *target.heading)) <= target.heading_tolerance);
}

Ramp Ends::exit(State state, Cost limit) const {
  Ramp best{limit};
  if (is_within_tolerance(state.pose())) {
    best.cost = std::min(limit, cost_of_missing(state.pose()));
  }
  if (may_exit(state.cell)) {
    link_to_goal({{}, state.pose(), {}}, state.reversing ? Gear::kReverse : Gear::kForward, nullptr,
                 best);
  }
  return best.cost < limit ? best : Ramp{};
}

Ramp Ends::direct(Cost limit) const {
  Ramp best{limit};
  const Cell cell = cell_under(query_.start.position());
  for (const Shuffles::Shuffle& turn : to_heading_.all()) {
    if (!is_within_tolerance(turn.end) || best.cost <= turn.cost + cost_of_missing(turn.end))
      continue;
    best = {turn.cost + cost_of_missing(turn.end), {}};
    best.way.append(turn.strokes.arcs());
  }
  if (may_exit(cell)) {
    for (const Shuffles::Shuffle& from : from_start_.all()) {
      link_to_goal(from, from.last_gear(), &start_, best);
    }
  }
  return best.cost < limit ? best : Ramp{};
}

Cost Ends::least_cost_from(State state, Cost travel) const {
  const Turning& turning = turning_[state.heading];
  const Cost direct = lattice_->least_cost_of(distance_to_goal(state.cell) * (1 - 1e-4));
  return std::max({travel, direct, turning.travel}) + turning.bends;
}

double Ends::goal_radius() const {
  return query_.target.tolerance + Shuffles::reach(lattice_->steering()) + 2;
}

bool Ends::is_near_an_end(Cell cell) const {
  const double reach = link_reach_ + 4 * lattice_->steering().radius + goal_radius() +
                       3 * lattice_->outline().reach();
  return norm(centre_of(cell) - query_.start.position()) <= reach ||
         norm(centre_of(cell) - query_.target.position) <= reach;
}

}  // namespace veer::lattice
