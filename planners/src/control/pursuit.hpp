#pragma once

#include "control/controller.hpp"

namespace veer::navigation {

class Pursuit final : public Controller {
 public:
  explicit Pursuit(const NavigatorOptions& options) : options_(options) {}
  Wish control(const Router& router, const Guard& guard, Motion motion) override;

 private:
  const NavigatorOptions& options_;
};

// Turns on the spot through `angle`, and comes to rest there.
Velocity spin(double angle, const NavigatorOptions& options);

}  // namespace veer::navigation
