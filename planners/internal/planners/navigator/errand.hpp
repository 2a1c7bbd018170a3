#pragma once

#include <cstdint>
#include <optional>

#include <veer/planners/navigator.hpp>

namespace veer {

// Follows one goal for a caller who must report that it was reached or given up. A Navigator itself
// waits for a route, or for its sensors, for ever.
class Errand {
 public:
  enum class Verdict : std::uint8_t { kUnderWay, kReached, kFailed };

  // It fails once the robot has been unable to drive for `patience` seconds on end.
  explicit Errand(double patience) : patience_(patience) {}

  Verdict follow(double time, const DriveCommand& command) {
    const DriveStatus status = command.status();
    if (status == DriveStatus::kRecovering && last_ != status) ++recoveries_;
    last_ = status;
    if (status == DriveStatus::kArrived) return Verdict::kReached;
    if (status == DriveStatus::kStuck) return Verdict::kFailed;
    const bool is_able = status == DriveStatus::kDriving || status == DriveStatus::kRecovering;
    if (is_able || !able_at_ || time < *able_at_) able_at_ = time;
    return time - *able_at_ > patience_ ? Verdict::kFailed : Verdict::kUnderWay;
  }

  [[nodiscard]] int recoveries() const { return recoveries_; }

 private:
  double patience_;
  std::optional<double> able_at_;
  DriveStatus last_ = DriveStatus::kIdle;
  int recoveries_ = 0;
};

}  // namespace veer
