#include "reference.hpp"

#include <algorithm>
#include <cmath>

namespace veer::conformance {
namespace {

constexpr std::int64_t kNoRoute = Cost::infinite().units();
constexpr double kStraightUnits = 2378.0 * 252;
constexpr double kDiagonalUnits = 3363.0 * 252;

// In order round the circle, so the odd ones are diagonal.
constexpr std::array<Offset, 8> kCompass{
    {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};

int compass_of(Offset step) {
  return static_cast<int>(std::ranges::find(kCompass, step) - kCompass.begin());
}

constexpr auto kDearer = [](const auto& a, const auto& b) { return a.first > b.first; };

}  // namespace

Reference::Reference(const Grid& grid, CostModel model)
    : grid_(&grid), model_(std::move(model)), headings_(model_.turn_penalty > 0 ? 8 : 1) {
  const double diagonal = model_.moves == Moves::kEightUniform ? kStraightUnits : kDiagonalUnits;
  for (int cost = 0; cost <= 252; ++cost) {
    const double factor = 1 + model_.weight * cost / 252;
    plain_sites_[cost] = {std::llround(kStraightUnits * factor), std::llround(diagonal * factor)};
  }
  if (model_.unknown == UnknownCells::kOpen) plain_sites_[255] = plain_sites_[0];
}

bool Reference::open(Cell cell) {
  read_map();
  return grid_->contains(cell) && sites_[site_of(cell)].straight != 0;
}

bool Reference::has_graded_cell() {
  read_map();
  return graded_;
}

Cost Reference::cheapest(Cell start, std::optional<Offset> heading, std::span<const Cell> goals) {
  if (!open(start)) return Cost::infinite();
  if (!std::ranges::equal(goals, goals_)) begin_search(goals);
  std::span<const Units> states =
      std::span(to_goal_).subspan(site_of(start) * headings_, headings_);
  if (heading && headings_ > 1) states = states.subspan(compass_of(*heading), 1);
  while (!heap_.empty() && heap_.front().first < std::ranges::min(states)) expand_cheapest();
  return Cost(std::ranges::min(states));
}

Cost Reference::cost_along(std::span<const Cell> corners, std::optional<Offset> heading) {
  if (!std::ranges::all_of(corners, [&](Cell corner) { return open(corner); })) {
    return Cost::infinite();
  }
  Units total = 0;
  for (std::size_t i = 1; i < corners.size(); ++i) {
    const Offset leg = corners[i] - corners[i - 1];
    const Offset unit = unit_step(leg);
    if (leg == Offset{} || unit * steps_in(leg) != leg) return Cost::infinite();
    const int compass = compass_of(unit);
    if (heading) total += turn(compass_of(*heading), compass);
    heading = unit;
    for (Cell at = corners[i - 1]; at != corners[i]; at = at + unit) {
      total += step(site_of(at), compass);
      if (total >= kNoRoute) return Cost::infinite();
    }
  }
  return Cost(total);
}

void Reference::read_map() {
  if (up_to_date_) return;
  up_to_date_ = true;
  goals_.clear();
  stride_ = grid_->width() + 2;
  turn_cost_ = std::llround(model_.turn_penalty / grid_->frame().resolution() * kStraightUnits);
  sites_.assign(stride_ * (grid_->height() + 2), {});
  heights_.assign(grid_->altitude().empty() ? 0 : sites_.size(), 0);
  graded_ = std::ranges::any_of(grid_->cells(), [](int cost) { return cost > 0 && cost <= 252; });
  for_each_cell(grid_->bounds(), [&](Cell cell) {
    const std::size_t index = grid_->index_of(cell);
    Site& site = sites_[site_of(cell)];
    site = plain_sites_[grid_->cells()[index]];
    if (!heights_.empty()) heights_[site_of(cell)] = grid_->altitude()[index];
    if (grid_->terrain().empty()) return;
    const auto listed = model_.terrain.find(grid_->terrain()[index]);
    if (listed == model_.terrain.end()) return;
    const double weight = std::isinf(listed->second) ? 0 : listed->second;
    site = {std::llround(static_cast<double>(site.straight) * weight),
            std::llround(static_cast<double>(site.diagonal) * weight)};
  });
}

inline Reference::Units Reference::step(int from, int compass) const {
  const auto [dx, dy] = kCompass[compass];
  const int to = from + dy * stride_ + dx;
  if (sites_[from].straight == 0 || sites_[to].straight == 0) return kNoRoute;
  const bool diagonal = compass % 2 == 1;
  if (diagonal && (model_.moves == Moves::kFour || sites_[from + dx].straight == 0 ||
                   sites_[from + dy * stride_].straight == 0)) {
    return kNoRoute;
  }
  const Units level = diagonal ? sites_[to].diagonal : sites_[to].straight;
  if (heights_.empty()) return level;
  const double rise = heights_[to] - heights_[from];
  const double price = std::abs(rise) * (rise > 0 ? model_.climb : model_.descent);
  return level + std::llround(price / grid_->frame().resolution() * kStraightUnits);
}

Reference::Units Reference::turn(int from_compass, int to_compass) const {
  const int apart = std::abs(from_compass - to_compass);
  return turn_cost_ * std::min(apart, 8 - apart);
}

void Reference::begin_search(std::span<const Cell> goals) {
  goals_.assign(goals.begin(), goals.end());
  to_goal_.assign(sites_.size() * headings_, kNoRoute);
  heap_.clear();
  for (const Cell goal : goals) {
    if (!open(goal)) continue;
    for (int facing = 0; facing < headings_; ++facing) reach(site_of(goal) * headings_ + facing, 0);
  }
}

void Reference::expand_cheapest() {
  std::ranges::pop_heap(heap_, kDearer);
  const auto [cost, state] = heap_.back();
  heap_.pop_back();
  if (cost > to_goal_[state]) return;
  const auto behind = [&](int site, int compass) {
    return site - kCompass[compass].dy * stride_ - kCompass[compass].dx;
  };
  if (headings_ == 1) {
    for (int compass = 0; compass < 8; ++compass) {
      const int from = behind(state, compass);
      reach(from, cost + step(from, compass));
    }
    return;
  }
  const int compass = state % 8;
  const int from = behind(state / 8, compass);
  const Units after_turning = cost + step(from, compass);
  for (int facing = 0; facing < 8 && after_turning < kNoRoute; ++facing) {
    reach(from * 8 + facing, after_turning + turn(facing, compass));
  }
}

inline void Reference::reach(int state, Units cost) {
  if (cost >= to_goal_[state]) return;
  to_goal_[state] = cost;
  heap_.emplace_back(cost, state);
  std::ranges::push_heap(heap_, kDearer);
}

}  // namespace veer::conformance
