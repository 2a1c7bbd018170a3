#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "control/controller.hpp"
#include "control/recovery/manoeuvre.hpp"

namespace veer::navigation {

// Looks for a way out of a tight place: short arcs forwards and backwards, and turns on the spot,
// that end further along the route where the controller can take over, or on the goal. Each arc is
// put to the guard's own questions. The search is spread over steps, while the robot stands still.
class ManoeuvreSearch {
 public:
  enum class Result : std::uint8_t { kPending, kFound, kNone };
  struct Settings {
    double heading_tolerance;
    std::size_t most_obstacles;
  };
  // How far from the robot's outline it wants to be shown obstacles.
  static constexpr double kReach = 3;

  explicit ManoeuvreSearch(const Settings& settings);

  void start() { start(false); }
  Result resume(const Situation& now, const Goal& goal);
  // After kFound.
  [[nodiscard]] const Manoeuvre& manoeuvre() const { return found_; }

  void archive(Archive& archive) { archive(nodes_, open_, visited_, tried_, is_hemmed_in_); }

 private:
  struct Node {
    Pose pose;  // Relative to the robot.
    Arc arc;    // From the parent.
    double cost = 0;
    double gap = 0;  // The least on the way here.
    int parent = -1;
  };
  struct Entry {
    float priority = 0;
    int node = 0;
    friend bool operator<(Entry a, Entry b) {
      return a.priority != b.priority ? a.priority > b.priority : a.node > b.node;
    }
  };
  class Question;

  void start(bool is_hemmed_in);
  bool settle(Node& node, const Question& question);
  bool is_new(Pose pose, bool is_tight, double stride);
  void expand(int index, const Question& question);
  void trace_back(int index, const Situation& now);

  Settings settings_;
  Clearance all_;
  Clearance local_;
  std::vector<Node> nodes_;
  std::vector<Entry> open_;
  std::vector<std::uint32_t> visited_;  // A hash set; 0 is empty.
  std::vector<Arc> backwards_;
  int tried_ = 0;
  bool is_hemmed_in_ = false;  // No move keeps the whole margin, so it may use part of it.
  Manoeuvre found_;
};

}  // namespace veer::navigation
