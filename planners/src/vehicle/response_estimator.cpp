// Distances over the last few tenths of a second are compared, not speeds: noise in the pose is
// then not differentiated, and slip does not add up.

#include "vehicle/response_estimator.hpp"

#include <algorithm>

namespace veer::navigation {

void AxisEstimator::restart(double rate) {
  recent_ = 0;
  for (Model& model : models_) {
    model.ramp = {rate, rate};
    model.recent = 0;
  }
}

void AxisEstimator::observe(const CommandLog& log, double time, double seconds, double moved) {
  constexpr double kRecentSeconds = 0.3;
  constexpr double kMemorySeconds = 8;
  const double fade = 1 / (1 + seconds / kRecentSeconds);
  const double memory = 1 / (1 + seconds / kMemorySeconds);
  recent_ = fade * recent_ + moved;
  square_ = memory * square_ + seconds * recent_ * recent_;
  auto model = models_.begin();
  for (const double extra : kExtraDelays) {
    const double until = time - settings_.delay - extra;
    double command = 0;
    log.replay(until - seconds, until, [&](Velocity held, double lasted) {
      command += held.*settings_.axis * lasted / seconds;
    });
    for (const double lag : kLags) {
      for (const double share : kShares) {
        const bool brakes = (command - model->ramp.drive) * model->ramp.drive < 0;
        const double slope = settings_.acceleration * (share > 0 || brakes ? std::abs(share) : 1);
        model->recent = fade * model->recent + model->ramp.follow(command, slope, lag, seconds);
        model->own_square = memory * model->own_square + seconds * model->recent * model->recent;
        model->product = memory * model->product + seconds * model->recent * recent_;
        ++model;
      }
    }
  }
  choose();
}

// The squared error that is left at the model's best gain.
double AxisEstimator::misfit(const Model& model) const {
  const double gain = model.own_square > 0 ? std::clamp(model.product / model.own_square,
                                                        settings_.least_gain, settings_.most_gain)
                                           : 1;
  return square_ - 2 * gain * model.product + gain * gain * model.own_square;
}

void AxisEstimator::choose() {
  constexpr double kLeastEvidence = 1e-4;  // About 2 cm, or 0.02 rad, for a quarter of a second.
  constexpr double kClearlyBetter = 0.5;
  // A robot that is held, pushed or carried fits no model, and teaches nothing.
  constexpr double kMostUnexplained = 0.1;
  const double present = misfit(models_[believed_]);
  if (present < kLeastEvidence || square_ < kLeastEvidence) return;
  double least = present;
  for (const Model& model : models_) least = std::min(least, misfit(model));
  if (least > kClearlyBetter * present || present - least < kLeastEvidence ||
      least > kMostUnexplained * square_) {
    return;
  }
  // Of models that fit about equally, the first is the nearest to what the robot was told.
  const double enough = least + 0.1 * std::abs(least) + kLeastEvidence / 100;
  const auto fits = [&](const Model& model) { return misfit(model) <= enough; };
  believed_ = static_cast<std::size_t>(std::ranges::find_if(models_, fits) - models_.begin());
}

AxisEstimator::Response AxisEstimator::response() const {
  return {settings_.delay + kExtraDelays[believed_ / kPerDelay],
          kLags[believed_ % kPerDelay / kShares.size()],
          settings_.acceleration * std::abs(kShares[believed_ % kShares.size()])};
}

}  // namespace veer::navigation
