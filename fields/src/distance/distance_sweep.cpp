// The exact Euclidean distance transform of Meijster, Roerdink and Hesselink (2000): distances
// along columns first, then for each row the lower envelope of one parabola for each column.
// Here the second column pass is fused with the row pass, and for a short reach the envelope is
// found by trying every column in range, which vectorises and is several times faster.

#include "fields/distance/distance_sweep.hpp"

#include <algorithm>
#include <array>

namespace veer {
namespace {

constexpr int kLongestWindowReach = 64;
constexpr int kWindowChunk = 32;

template <class Value>
void make_room(std::vector<Value>& values, std::size_t size) {
  if (values.size() < size) values.resize(size);
}

// out[x] = the least of squares[x + d] + d² for d within `reach`.
void minimise_chunk(const std::int16_t* squares, int reach, SquaredDistance* out) {
  std::int16_t least = squares[0];
  for (int x = -reach; x < kWindowChunk + reach; ++x) least = std::min(least, squares[x]);
  if (least > reach * reach) {
    std::fill_n(out, kWindowChunk, least);
    return;
  }
  std::array<std::int16_t, kWindowChunk> best;
  std::copy_n(squares, kWindowChunk, best.begin());
  for (int d = 1; d <= reach; ++d) {
    const auto across = static_cast<std::int16_t>(d * d);
    for (int x = 0; x < kWindowChunk; ++x) {
      const std::int16_t along = std::min(squares[x - d], squares[x + d]);
      best[x] = std::min(best[x], static_cast<std::int16_t>(along + across));
    }
  }
  std::ranges::copy(best, out);
}

}  // namespace

DistanceSweep::DistanceSweep(int reach, Obstacles obstacles)
    : reach_(std::clamp(reach, 0, kUnlimitedReach)), obstacles_(obstacles) {}

void DistanceSweep::reserve(const Grid& grid, int rows) {
  const auto width = static_cast<std::size_t>(grid.width());
  make_room(gaps_, width * static_cast<std::size_t>(std::min(grid.height(), rows + 2 * reach_)));
  make_room(ahead_, width);
  make_room(nearest_, width);
  make_room(window_, width + 2 * std::size_t{kLongestWindowReach} + kWindowChunk);
  make_room(apex_, width);
  make_room(takes_over_at_, width);
  make_room(squares_, width + kWindowChunk);
}

void DistanceSweep::begin(const Grid& grid, Box box) {
  grid_ = &grid;
  box_ = box.clipped(grid.bounds());
  if (box_.empty()) {
    next_up_ = box_.min.y - 1;
    return;
  }
  reserve(grid, box_.height());
  read_ = box_.padded(reach_).clipped(grid.bounds());
  next_down_ = read_.min.y;
  next_up_ = read_.max.y;
  std::fill_n(ahead_.begin(), read_.width(), static_cast<Gap>(reach_ + 1));
}

std::optional<DistanceSweep::Row> DistanceSweep::step() {
  if (next_down_ <= read_.max.y) {
    look_back(next_down_++);
    return std::nullopt;
  }
  const int y = next_up_--;
  look_ahead(y);
  if (y > box_.max.y) return std::nullopt;
  if (reach_ <= kLongestWindowReach) {
    minimise_over_window();
  } else {
    minimise_over_parabolas();
  }
  if (obstacles_.outside) add_outside(y);
  return Row{{box_.min.x, y}, std::span(squares_).first(static_cast<std::size_t>(box_.width()))};
}

DistanceSweep::Gap* DistanceSweep::gaps_of(int y) {
  return gaps_.data() + static_cast<std::ptrdiff_t>(y - read_.min.y) * read_.width();
}

void DistanceSweep::look_back(int y) {
  const int width = read_.width();
  const auto far = static_cast<Gap>(reach_ + 1);
  Gap* const gaps = gaps_of(y);
  // Until the second pass begins, ahead_ is a row of far gaps.
  const Gap* const before = y == read_.min.y ? ahead_.data() : gaps - width;
  const auto widen = [&](int x) { return static_cast<Gap>(before[x] + (before[x] != far)); };
  if (obstacles_.closed_to != nullptr) {
    for (int x = 0; x < width; ++x) {
      gaps[x] = obstacles_.closed_to->open({read_.min.x + x, y}) ? widen(x) : Gap{0};
    }
    return;
  }
  const CellCost* const costs = grid_->row(y).data() + read_.min.x;
  const CellCost lowest = obstacles_.lowest;
  const auto range = static_cast<CellCost>(obstacles_.highest - lowest);
  for (int x = 0; x < width; ++x) {
    const Gap wider = widen(x);
    gaps[x] = static_cast<CellCost>(costs[x] - lowest) <= range ? Gap{0} : wider;
  }
}

void DistanceSweep::look_ahead(int y) {
  const int width = read_.width();
  const auto far = static_cast<Gap>(reach_ + 1);
  const Gap* const back = gaps_of(y);
  Gap* const ahead = ahead_.data();
  Gap* const nearest = nearest_.data();
  for (int x = 0; x < width; ++x) {
    const auto wider = static_cast<Gap>(ahead[x] + (ahead[x] != far));
    ahead[x] = back[x] == 0 ? Gap{0} : wider;
    nearest[x] = std::min(ahead[x], back[x]);
  }
}

void DistanceSweep::minimise_over_window() {
  const int width = read_.width();
  const auto far = static_cast<std::int16_t>(beyond());
  std::int16_t* const squares = window_.data() + reach_;
  const Gap* const nearest = nearest_.data();
  std::fill_n(window_.data(), reach_, far);
  for (int x = 0; x < width; ++x) {
    squares[x] = std::min(static_cast<std::int16_t>(nearest[x] * nearest[x]), far);
  }
  std::fill_n(squares + width, reach_ + kWindowChunk, far);
  for (int x = 0; x < box_.width(); x += kWindowChunk) {
    minimise_chunk(squares + (box_.min.x - read_.min.x) + x, reach_, &squares_[x]);
  }
}

void DistanceSweep::minimise_over_parabolas() {
  const auto height_at = [&](std::int64_t x, int apex) {
    return (x - apex) * (x - apex) + std::int64_t{nearest_[apex]} * nearest_[apex];
  };
  int top = -1;
  for (int x = 0; x < read_.width(); ++x) {
    if (nearest_[x] > reach_) continue;
    while (top >= 0 &&
           height_at(takes_over_at_[top], apex_[top]) > height_at(takes_over_at_[top], x)) {
      --top;
    }
    const std::int64_t from =
        top < 0 ? 0 : 1 + (height_at(0, x) - height_at(0, apex_[top])) / (2 * (x - apex_[top]));
    if (from >= read_.width()) continue;
    apex_[++top] = x;
    takes_over_at_[top] = static_cast<int>(from);
  }
  for (int i = box_.width() - 1; i >= 0; --i) {
    const int x = box_.min.x - read_.min.x + i;
    while (top >= 0 && takes_over_at_[top] > x) --top;
    const std::int64_t square = top < 0 ? beyond() : height_at(x, apex_[top]);
    squares_[i] = static_cast<SquaredDistance>(std::min<std::int64_t>(square, beyond()));
  }
}

void DistanceSweep::add_outside(int y) {
  for (int i = 0; i < box_.width(); ++i) {
    const int x = box_.min.x + i;
    const int gap = std::min({x + 1, y + 1, grid_->width() - x, grid_->height() - y});
    squares_[i] = std::min(squares_[i], gap * gap);
  }
}

}  // namespace veer
