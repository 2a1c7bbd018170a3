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
    log.replay(until - seconds, until, [&](Twist held, double lasted) {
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

// How much worse than the robot was told a model is.
// Braking is often done in a bend, where it is weak for a moment, so weak brakes need more proof.
double AxisEstimator::pessimism(std::size_t model) {
  const double share = kShares[model % kShares.size()];
  return kExtraDelays[model / kPerDelay] / 0.2 + kLags[model % kPerDelay / kShares.size()] / 0.3 +
         (share < 0 ? 10 : 2) * (1 / std::sqrt(std::abs(share)) - 1);
}

// A model must earn its pessimism, or a slight motion would be read as a very weak drive.
void AxisEstimator::choose() {
  constexpr double kShareOfMisfit = 0.35;
  constexpr double kClearlyBetter = 0.8;
  // A robot that is held, pushed or carried fits no model, and teaches nothing.
  constexpr double kMostUnexplained = 0.1;
  if (square_ < settings_.least_evidence) return;
  double least = HUGE_VAL;
  for (const Model& model : models_) least = std::min(least, misfit(model));
  if (least > kMostUnexplained * square_) return;
  const double price = settings_.least_evidence + kShareOfMisfit * std::max(least, 0.0);
  const auto score = [&](std::size_t model) {
    return misfit(models_[model]) + price * pessimism(model);
  };
  double to_beat = kClearlyBetter * score(believed_);
  for (std::size_t model = 0; model < models_.size(); ++model) {
    if (misfit(models_[model]) >= to_beat || score(model) >= to_beat) continue;
    to_beat = score(model);
    believed_ = model;
  }
}

AxisEstimator::Response AxisEstimator::response() const {
  return {settings_.delay + kExtraDelays[believed_ / kPerDelay],
          kLags[believed_ % kPerDelay / kShares.size()],
          settings_.acceleration * std::abs(kShares[believed_ % kShares.size()])};
}

}  // namespace veer::navigation
