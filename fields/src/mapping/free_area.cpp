#include "fields/mapping/free_area.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/plane.hpp"

namespace veer::mapping {
namespace {

// Draws an outline for an even-odd fill: where an edge crosses the middle of a row, it flips the
// first cell whose centre is to its right.
class OutlinePen {
 public:
  OutlinePen(Point start, Box window, BitPlane& plane)
      : window_(window), plane_(&plane), at_(start), row_(row_after(start)) {}

  void draw_to(Point to) {
    const int row = row_after(to);
    if (row != row_) {
      // Always upwards, so that an edge which is drawn twice leaves nothing.
      row > row_ ? flip_rows(at_, to, row_, row) : flip_rows(to, at_, row, row_);
    }
    at_ = to;
    row_ = row;
  }

 private:
  static int first_centre_after(double place, int least, int most) {
    return static_cast<int>(std::clamp(place + 0.5, static_cast<double>(least), most + 1.0));
  }
  [[nodiscard]] int row_after(Point point) const {
    return first_centre_after(point.y, window_.min.y, window_.max.y);
  }
  void flip_rows(Point low, Point high, int first, int end) {
    const double slope = (high.x - low.x) / (high.y - low.y);
    for (int y = first; y < end; ++y) {
      const double x = low.x + slope * (y + 0.5 - low.y);
      plane_->flip({first_centre_after(x, window_.min.x, window_.max.x), y});
    }
  }

  Box window_;
  BitPlane* plane_;
  Point at_;
  int row_;
};

void fill_outline(Box window, BitPlane& plane) {
  for (int y = window.min.y; y <= window.max.y; ++y) {
    BitPlane::Word inside = 0;
    for (int x = window.min.x & ~63; x <= window.max.x + 1; x += 64) {
      BitPlane::Word bits = plane.word({x, y});
      for (int shift = 1; shift < 64; shift *= 2) bits ^= bits << shift;
      bits ^= inside;
      plane.word({x, y}) = bits;
      inside = 0 - (bits >> 63);
    }
  }
}

// One sample for each cell along the ray's longer axis, which skips corners that it only clips.
void walk(const Ray& ray, double from, Box window, BitPlane& plane) {
  const Point span = ray.direction * (ray.to - from);
  const double samples = std::ceil(std::max(std::abs(span.x), std::abs(span.y)));
  const Point stride = span * (1 / samples);
  Point at = ray.at(from);
  bool entered = false;
  for (auto left = static_cast<int>(samples); left >= 0; --left) {
    if (at.x >= window.min.x && at.y >= window.min.y && at.x < window.max.x + 1 &&
        at.y < window.max.y + 1) {
      plane.set({static_cast<int>(at.x), static_cast<int>(at.y)});
      entered = true;
    } else if (entered) {
      return;
    }
    at = at + stride;
  }
}

// The stretch that two neighbouring rays share. It has no length if there is none.
std::pair<double, double> wedge_between(const Ray& a, const Ray& b, double wedge_length) {
  const double from = std::max(a.from, b.from);
  return {from, std::max(from, std::min({a.to, b.to, wedge_length}))};
}

}  // namespace

void draw_free_area(std::span<const Ray> rays, bool full_circle, double wedge_length, Box window,
                    BitPlane& plane) {
  const std::size_t wedges = rays.size() - (full_circle ? 0 : 1);
  const auto after = [&](std::size_t index) -> const Ray& {
    return rays[index + 1 < rays.size() ? index + 1 : 0];
  };
  OutlinePen inner(rays[0].origin, window, plane);
  OutlinePen outer = inner;
  Point last = rays[0].origin;
  for (std::size_t index = 0; index < wedges; ++index) {
    const auto [from, to] = wedge_between(rays[index], after(index), wedge_length);
    inner.draw_to(rays[index].at(from));
    inner.draw_to(last = after(index).at(from));
    outer.draw_to(rays[index].at(to));
    outer.draw_to(after(index).at(to));
  }
  outer.draw_to(last);
  fill_outline(window, plane);

  double before = 0;
  for (std::size_t index = 0; index < rays.size(); ++index) {
    const Ray& ray = rays[index];
    const double next = index < wedges ? wedge_between(ray, after(index), wedge_length).second : 0;
    const double filled = std::max({before, next, ray.from});
    if (ray.to > filled + 1) walk(ray, filled, window, plane);
    before = next;
  }
}

}  // namespace veer::mapping
