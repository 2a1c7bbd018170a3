#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "fields/sensing/view.hpp"

namespace veer::sensing {

// Aligns a lidar's scan with the still returns of an earlier one, the key scan, by point-to-line
// ICP. The time that a sweep takes is a fourth unknown: a wrong one bends two scans
// differently whenever the robot's velocity differs between them.
class ScanMatcher {
 public:
  struct Match {
    Pose correction;       // The motion of the plane that aligns the scan.
    int support = 0;       // How many samples of the scan, a decimetre apart, agree after it.
    bool is_firm = false;  // That is more than a few people who stand about could give.
  };

  explicit ScanMatcher(std::size_t max_beams);

  // Makes `view`, which the tracker has labelled, the key scan if one is due.
  void offer(const View& view);
  void drop_key() { key_.beams.clear(); }
  // For another sensor.
  void forget();

  // `history` placed `view`, and its turn rates may be wrong by `rate_error`. With `learn_sweep`,
  // this also refines sweep().
  Match match(const View& view, const PoseHistory& history, bool learn_sweep, double rate_error);
  // The share of the samples that land on the key's surfaces when moved by `motion`, among those
  // that land on or before them. Empty if there are too few.
  std::optional<double> agreement(const View& view, Pose motion);

  // The seconds from a scan's first beam to its last: 0 until the scans prove otherwise.
  [[nodiscard]] double sweep() const;
  [[nodiscard]] double sweep_sigma() const;

  void archive(Archive& archive) {
    archive(key_, key_rates_, last_rates_, support_, key_support_, sweep_, sweep_information_);
  }

 private:
  // The sensor's motion in a second at each knot, in the fixed frame.
  using Rates = std::array<Pose, Fan::kKnots>;

  struct Sample {
    Point point;
    Point drift;  // How far it moves for each second added to the sweep.
    // Its partner on the key scan, as that would lie with this scan's sweep.
    Point target;
    Point target_drift;
    Point normal;
    bool paired = false;
    bool is_on_a_wall = false;
  };
  struct Solution;

  void take_samples(const View& view);
  void pair(Sample& sample, Point moved, double gate, double sweep) const;
  [[nodiscard]] int nearest_key_beam(Point point, double gate) const;
  [[nodiscard]] std::optional<Point> normal_at(int beam) const;
  void improve(Solution& solution, double scale) const;
  [[nodiscard]] double change_of_rates() const;
  void learn(const Solution& solution, double applied, double worth);

  View key_;
  Rates key_rates_{};
  Rates last_rates_{};
  int support_ = 0;      // Of the last match,
  int key_support_ = 0;  // and of the best one with this key.
  double sweep_ = 0;
  double sweep_information_;
  std::vector<Sample> samples_;
};

}  // namespace veer::sensing
