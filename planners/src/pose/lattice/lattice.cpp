#include "pose/lattice/lattice.hpp"

#include <utility>

namespace veer::lattice {
namespace {

// A wide body needs no finer lattice than this many points across half of it.
constexpr double kPointsInARadius = 6;
constexpr double kLeastSidewaysWeight = 1.25;
// For each radian of a bend, in times the tightest radius. It keeps curves from weaving.
constexpr double kBendCost = 0.4;
// In times the length, for each half of the cushion that is entered.
constexpr double kCushionCost = 1.5;
// The furthest that a curve strays from the centres of the grid steps under it.
constexpr double kStraying = 1.75;

Steering steering_of(const DriveLimits& limits, const Outline& outline, int spacing,
                     double resolution) {
  const bool is_car = limits.base == Base::kCar;
  return {.radius = is_car ? limits.turning_radius / resolution
                           : std::max(2.0 * spacing, 0.6 * outline.radius()),
          .spins = !is_car,
          .reverses = limits.reverse_speed > 0,
          .slides = limits.base == Base::kOmni};
}

Cost scaled_up(Cost cost, double share) {
  return Cost(static_cast<std::int64_t>(static_cast<double>(cost.units()) * share) + 1);
}

double length_of_step(Offset step) {
  return step.dx != 0 && step.dy != 0 ? std::numbers::sqrt2 : 1;
}

}  // namespace

Lattice::Lattice(const Grid& grid, const PoseOptions& options, bool walled_in)
    : outline_(options.footprint, options.margin, options.cushion, grid.frame().resolution()),
      spacing_(std::max(1, static_cast<int>(outline_.inner_radius() / kPointsInARadius))),
      steering_(steering_of(options.limits, outline_, spacing_, grid.frame().resolution())),
      reverse_weight_(options.reverse_weight),
      sideways_weight_(
          std::max(kLeastSidewaysWeight, options.limits.speed / options.limits.lateral_speed)),
      gear_change_(Cost::of_cells(options.gear_change / grid.frame().resolution())),
      moves_(make_moves()),
      reach_(reach_of_moves()),
      ground_(grid, outline_, {options.costs.unknown, walled_in, reach_}),
      steps_(ground_.origins(), options.costs),
      least_weight_(steps_.lower_bound({1, 0}).cells()) {
  for (std::vector<Move>& moves : moves_) {
    for (Move& move : moves) {
      Offset before;
      for (const Offset step : move.steps) {
        move.least += steps_.lower_bound(Cell{} + step - (Cell{} + std::exchange(before, step)));
      }
      move.least = scaled_up(move.least, move.share) + move.fixed;
    }
  }
}

Lattice::Moves Lattice::make_moves() const {
  Moves moves;
  for (const Motion& motion : basic_motions(steering_, spacing_)) {
    const SweptCells swept(outline_, yaw_of(motion.from), motion.curve);
    const Motion undone{motion.to, motion.from, motion.step * -1, motion.curve.undone()};
    const bool is_undone = steering_.reverses && motion.curve.arcs().front().distance > 0;
    for (int quarters = 0; quarters < 4; ++quarters) {
      const auto add = [&](Move move) { moves[move.motion.from].push_back(std::move(move)); };
      add(make_move(motion, swept, {}, quarters));
      if (is_undone) add(make_move(undone, swept, undone.step, quarters));
    }
  }
  return moves;
}

Move Lattice::make_move(const Motion& motion, const SweptCells& swept, Offset by,
                        int quarters) const {
  Move move{.motion = {turned(motion.from, quarters * kQuarterTurn),
                       turned(motion.to, quarters * kQuarterTurn),
                       turned_left(motion.step, quarters), motion.curve},
            .direction = motion.curve.direction(),
            .steps = {},
            .share = 0,
            .fixed = fixed_cost(motion.curve),
            .least = {},
            .per_nearness = cost_per_nearness(motion.curve),
            .masks = {}};
  double length = 0;
  for_each_step({0, 0, yaw_of(motion.from)}, motion.curve, [&](Cell from, Cell to) {
    move.steps.push_back(turned_left(to - Cell{}, quarters));
    length += length_of_step(to - from);
    return true;
  });
  if (length > 0) move.share = std::max(1.0, weighted_length(motion.curve) / length);
  for (Nearness nearness = outline_.has_cushion() ? 0 : kTooNear - 1; nearness < kTooNear;
       ++nearness) {
    move.masks[nearness] = swept.mask(nearness, by, quarters);
  }
  return move;
}

int Lattice::reach_of_moves() const {
  int furthest = 0;
  for (const std::vector<Move>& moves : moves_) {
    for (const Move& move : moves) {
      for (const Offset step : move.steps) furthest = std::max(furthest, steps_in(step));
    }
  }
  return furthest + static_cast<int>(outline_.reach() + kStraying) + 2;
}

double Lattice::weighted_length(const Curve& curve) const {
  double sum = 0;
  for (const Arc arc : curve.arcs()) {
    sum += norm(
        {arc.distance * (arc.distance < 0 ? reverse_weight_ : 1), arc.sideways * sideways_weight_});
  }
  return sum;
}

// A spin costs the way that the outline covers, and some more for stopping.
Cost Lattice::fixed_cost(const Curve& curve) const {
  const double radius = std::max(outline_.radius(), steering_.radius);
  Cost sum;
  for (const Arc arc : curve.arcs()) {
    sum += arc.gear() == Gear::kSpin ? Cost::of_cells((std::abs(arc.turn) + 0.25) * radius)
                                     : cost_of_bend(arc.turn);
  }
  return sum;
}

Cost Lattice::cost_of_bend(double turn) const {
  return Cost::of_cells(std::abs(turn) * kBendCost * steering_.radius);
}

Cost Lattice::cost_per_nearness(const Curve& curve) const {
  return Cost::of_cells(kCushionCost * (curve.length() + curve.turning() * outline_.radius()));
}

Cost Lattice::least_cost_of(const Curve& curve) const {
  return least_cost_of(weighted_length(curve)) + fixed_cost(curve);
}

Cost Lattice::cost_of(State from, const Move& move) const {
  Cost travel;
  Cell at = from.cell;
  int room = ground_.room_at(at);
  for (const Offset step : move.steps) {
    travel += steps_.step(at, from.cell + step);
    if (!travel.finite()) return Cost::infinite();
    at = from.cell + step;
    room = std::min(room, ground_.room_at(at));
  }
  Nearness nearness = 0;
  if (room < outline_.reach() + kStraying) {
    const auto is_under = [&](Nearness ring) {
      return ground_.obstacles().any_under(move.masks[ring], from.cell);
    };
    if (is_under(kTooNear - 1)) return Cost::infinite();
    while (nearness < kTooNear - 1 && is_under(nearness)) ++nearness;
  }
  const Gear gear = from.reversing ? Gear::kReverse : Gear::kForward;
  return scaled_up(travel, move.share) + move.fixed + move.per_nearness * nearness +
         gear_change(gear, move.direction);
}

Cost Lattice::travel_cost(Pose from, const Curve& link, const Leeway& leeway) const {
  const auto is_only_inscribed = [&](Cell cell) { return steps_.grid().at(cell) == kInscribed; };
  bool is_leaving = leeway.leaving != nullptr;
  Cost travel;
  double length = 0;
  const bool is_legal = for_each_step(from, link, [&](Cell before, Cell cell) {
    const Offset step = cell - before;
    Cost cost = steps_.step(before, cell);
    is_leaving = is_leaving && !(cost.finite() && steps_.open(before));
    if (!cost.finite()) {
      const bool is_excused =
          is_leaving || (leeway.enters && norm(centre_of(before) - leeway.goal) <= leeway.radius);
      if (!is_excused || !(steps_.open(cell) || is_only_inscribed(cell))) return false;
      cost = steps_.onto(kMaxGraded, step.dx != 0 && step.dy != 0);
    }
    travel += cost;
    length += length_of_step(step);
    return true;
  });
  if (!is_legal) return Cost::infinite();
  const double share = length > 0 ? std::max(1.0, weighted_length(link) / length) : 0;
  return std::max(scaled_up(travel, share), least_cost_of(weighted_length(link)));
}

Cost Lattice::cost_of(Pose from, const Curve& link, const Leeway& leeway) const {
  const Cost travel = travel_cost(from, link, leeway);
  if (!travel.finite()) return travel;
  const auto gap_at = [&](Pose pose, double limit) {
    return ground_.gap_at(pose, limit, leeway.leaving);
  };
  // Room is scarcest at the goal, so a link to it is followed from there.
  const Curve followed = leeway.enters ? link.undone() : link;
  Pose pose = leeway.enters ? link.end_from(from) : from;
  Nearness nearness = 0;
  for (const Arc arc : followed.arcs()) {
    if (outline_.follow(pose, arc, nearness, kTooNear, gap_at) < 1) return Cost::infinite();
    pose = after(pose, arc);
  }
  return travel + fixed_cost(link) + cost_per_nearness(link) * nearness;
}

bool Lattice::is_clear(Pose pose) const {
  const double wanted = outline_.margin() + Outline::kFinestStride;
  return ground_.gap_at(pose, wanted + 1) >= wanted;
}

}  // namespace veer::lattice
