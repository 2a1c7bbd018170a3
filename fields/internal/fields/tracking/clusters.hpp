#pragma once

#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include "fields/sensing/view.hpp"

namespace veer::tracking {

// Neighbouring returns that bulge towards the sensor, and are few enough to be one mover or leg.
struct Cluster {
  int first = 0;  // Among the clusterer's returns.
  int count = 0;
  // Whether the beams beside its first and its last return went past it.
  bool open_before = false;
  bool open_after = false;
  double radius = 0;  // Of the disc that it would be if all of it were in sight.
  double range = 0;
  double time = 0;
  Point surface;  // Its middle return.

  [[nodiscard]] bool is_whole() const { return open_before && open_after; }
};

// Where the centre of something is, and the standard deviation of that.
struct Fix {
  Point centre;
  double sigma = 0;
  bool is_round = false;  // The returns lie on the circle, but for their noise.
};

// Cuts a view into clusters: at gaps, and at the creases where two things overlap.
class Clusterer {
 public:
  struct Return {
    Point position;
    int beam;
  };

  explicit Clusterer(std::size_t max_beams);

  // The result holds until the next call, and `view` must live as long.
  std::span<const Cluster> find(const sensing::View& view, double max_radius);

  [[nodiscard]] std::span<const Return> returns_of(const Cluster& cluster) const {
    return std::span(returns_).subspan(cluster.first, cluster.count);
  }
  // How many other returns lie within `reach` of it.
  [[nodiscard]] int crowding(const Cluster& cluster, double reach) const;
  // Fits a circle of a given radius.
  [[nodiscard]] Fix fit(const Cluster& cluster, double radius) const;

 private:
  void gather();
  [[nodiscard]] bool are_joined(const Return& a, const Return& b) const;
  void split(int first, int last, double max_radius);
  [[nodiscard]] int crease_between(int first, int last);
  [[nodiscard]] bool is_open(int beam, int side) const;
  void add(int first, int last, double max_radius);

  const sensing::View* view_ = nullptr;
  std::vector<Return> returns_;
  std::vector<Cluster> clusters_;
  std::vector<int> hull_;
  std::vector<std::pair<int, int>> pending_;
};

}  // namespace veer::tracking
