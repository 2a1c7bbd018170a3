#include <veer/core/version.hpp>

namespace veer {

std::string_view version() { return VEER_VERSION; }

}  // namespace veer
