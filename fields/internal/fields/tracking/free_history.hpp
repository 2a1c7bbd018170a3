#pragma once

#include <array>
#include <cstddef>

#include "fields/sensing/view.hpp"

namespace veer::tracking {

// The fans of the last second, to tell whether a return lies in space that was seen to be free.
// A surface that merely comes into view never does, however its visible part slides about.
class FreeHistory {
 public:
  explicit FreeHistory(std::size_t max_beams);

  // Chooses the earlier fans of the sensor of `view`, which must live until add(), and sets its
  // `drops_out`.
  void look_back_from(sensing::View& view);
  // For a return of that view.
  [[nodiscard]] bool was_free(int beam) const;
  void add(const sensing::View& view);
  void clear();

  void archive(Archive& archive) { archive(entries_, next_, flickers_); }

 private:
  struct Entry {
    sensing::Fan fan;
    sensing::SensorSet owner = 0;  // 0 while it is empty.

    void archive(Archive& archive) { archive(fan, owner); }
  };

  [[nodiscard]] const sensing::Fan* fan_near(double time, double before) const;
  void count_flickers(const sensing::Fan& last, const sensing::Fan& earlier);

  std::array<Entry, 24> entries_;
  // For each sensor, a fading count of returns that were gone for a scan and then came back.
  std::array<double, sensing::kMaxSensors> flickers_{};
  std::size_t next_ = 0;
  const sensing::View* view_ = nullptr;
  std::array<const sensing::Fan*, 3> chosen_{};
};

// Whether `fan` went well past `point`, which may itself lie wrong by `error` metres. If the sensor
// drops out, that takes a return from further on.
bool is_seen_empty(const sensing::Fan& fan, Point point, double error);

}  // namespace veer::tracking
