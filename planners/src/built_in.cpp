#include <veer/planners/registry.hpp>

namespace veer {

Registry Registry::built_in() {
  Registry registry;
  return registry;
}

}  // namespace veer
