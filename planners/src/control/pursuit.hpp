#pragma once

#include "control/controller.hpp"

namespace veer::navigation {

// Follows the route, and leaves what moves to the guard.
class Pursuit final : public Controller {
 public:
  [[nodiscard]] double reach(const Vehicle& /*vehicle*/) const override { return 0; }
  Wish control(const Situation& now) override;
};

}  // namespace veer::navigation
