#pragma once

#include <cmath>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <veer/fields/sensor_options.hpp>

#include "fields/sensing/view.hpp"

namespace veer::navigation {

// Says which sensor each scan or cloud came from, and whether all that matter are fresh.
//
// Sensors without a name are told apart by their mounts. Such a sensor is waited for only once it
// has proved to be a device of its own, by taking turns with another from a steady mount. So one
// that pans, or whose mount comes from a noisy transform, never stops the robot.
class SensorRoster {
 public:
  // What tells one sensor's data from another's.
  struct Signature {
    Pose mount;
    double width = 0;  // The angle that a scan spans; 0 for a cloud.
    double height = 0;
  };

  struct Place {
    std::size_t index;
    bool is_new;  // It stood for another sensor until now.
  };

  // Throws Error if a setting is out of range or a name is given twice.
  SensorRoster(std::span<const SensorOptions> sensors, double default_timeout);

  [[nodiscard]] std::size_t size() const { return entries_.size(); }
  [[nodiscard]] const SensorOptions& options_of(std::size_t index) const {
    return index < named_.size() ? named_[index] : unnamed_;
  }
  [[nodiscard]] double timeout_of(std::size_t index) const {
    return options_of(index).timeout.value_or(default_timeout_);
  }

  // For each scan and cloud of the step at `time`, new or not.
  Place identify(std::string_view name, const Signature& signature, double stamp, double time);
  // Whether data with this stamp is new, and young enough to use.
  [[nodiscard]] bool wants(std::size_t index, double stamp, double time) const;
  void note_usable(std::size_t index, double stamp);
  // Nothing is fresh until it is given again.
  void start_afresh();

  [[nodiscard]] bool is_stale(double time) const;
  // The sensors whose marks no other may clear.
  [[nodiscard]] sensing::SensorSet active(double time) const;

  void archive(Archive& archive) { archive(std::span(entries_), last_); }

 private:
  struct Entry {
    Signature signature;
    double usable_at = -HUGE_VAL;  // The stamp of its newest usable data.
    double given_at = -HUGE_VAL;   // The last step that had data of it,
    double given_stamp = 0;
    double given_since = 0;  // and the first one after a silence.
    int turns = 0;           // How often it has come back after another sensor.
  };

  [[nodiscard]] Place find_unnamed(const Signature& signature, double stamp, double time) const;
  [[nodiscard]] bool is_fresh(std::size_t index, double time) const;
  [[nodiscard]] bool is_required(std::size_t index, double time) const;

  std::vector<SensorOptions> named_;
  SensorOptions unnamed_;
  double default_timeout_;
  std::vector<Entry> entries_;  // The named ones first.
  std::size_t last_ = 0;
};

}  // namespace veer::navigation
