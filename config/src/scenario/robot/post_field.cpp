#include "scenario/robot/post_field.hpp"

#include <algorithm>

#include <veer/core/grid.hpp>

#include "core/plane.hpp"
#include "core/random.hpp"

namespace veer {
namespace {

constexpr std::uint64_t kPostStream = std::uint64_t{1} << 42;

// Each clump is a short random walk.
void scatter_clumps(Grid& lattice, int first_row, double density, Random& random) {
  const int rows = lattice.height() - first_row;
  for (double left = density * rows * lattice.width(); left > 0;) {
    Cell cell{random.below(lattice.width()), first_row + random.below(rows)};
    for (int size = random.between(1, 12); size > 0; --size, --left) {
      if (cell.y >= first_row) lattice.set(cell, kLethal);
      cell = cell + Offset{random.between(-1, 1), random.between(-1, 1)};
    }
  }
}

void clear_passage(Grid& lattice, const PostField& field, Random& random) {
  const Frame& frame = lattice.frame();
  const double clearance = (field.passage + frame.resolution()) / 2;
  const double middle = (field.min.x + field.max.x) / 2;
  const double swing = std::max(0.0, field.max.x - middle - clearance - frame.resolution() / 2);
  Point from{middle + random.uniform(-swing, swing), field.clutter_from - clearance};
  while (from.y < field.max.y + clearance) {
    const double sideways = random.uniform(-2, 2) * field.passage;
    const double x = std::clamp(from.x + sideways, middle - swing, middle + swing);
    const Point to{x, from.y + 2 * clearance * random.uniform(0.7, 1.5)};
    const Box near = cells_around(frame, from, norm(to - from) + clearance);
    for_each_cell(near.clipped(lattice.bounds()), [&](Cell cell) {
      const Point post = frame.centre_of(cell);
      if (norm(post - nearest_on_segment(post, from, to)) < clearance) lattice.set(cell, kFree);
    });
    from = to;
  }
}

}  // namespace

std::vector<Point> generate_posts(const PostField& field, double radius, std::uint64_t seed) {
  const double pitch = 2 * radius;
  const auto posts_along = [pitch](double length) {
    return static_cast<int>(std::clamp(std::round(length / pitch), 1.0, 1e6));
  };
  Grid lattice(posts_along(field.max.x - field.min.x), posts_along(field.max.y - field.min.y),
               {.resolution = pitch, .origin = {field.min.x, field.min.y}});
  Random random(seed, kPostStream);
  const int first_row = lattice.frame().cell_at({field.min.x, field.clutter_from}).y;
  scatter_clumps(lattice, std::clamp(first_row, 0, lattice.height()), field.density, random);
  clear_passage(lattice, field, random);

  std::vector<Point> posts;
  for_each_cell(lattice.bounds(), [&](Cell cell) {
    const bool is_fence = cell.x == 0 || cell.x == lattice.width() - 1 || cell.y == 0;
    if (is_fence || lattice.at(cell) == kLethal) posts.push_back(lattice.frame().centre_of(cell));
  });
  return posts;
}

}  // namespace veer
