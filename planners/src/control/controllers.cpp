#include "control/controllers.hpp"

#include <string>
#include <vector>

#include <veer/core/error.hpp>

#include "control/predictive/predictive.hpp"
#include "control/pursuit.hpp"
#include "core/spelling.hpp"
#include "planners/control/controller_names.hpp"

namespace veer::navigation {

std::unique_ptr<Controller> make_controller(const NavigatorOptions& options) {
  if (options.controller == "predictive") {
    return std::make_unique<Predictive>(
        Predictive::Settings{options.personal_space, options.mapping.mark_range, options.seed});
  }
  if (options.controller == "pursuit") return std::make_unique<Pursuit>();
  const std::vector<std::string> known(kControllerNames.begin(), kControllerNames.end());
  throw Error("there is no controller named '" + options.controller + "'; " +
              suggest(options.controller, known));
}

}  // namespace veer::navigation
