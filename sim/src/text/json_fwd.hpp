#pragma once

#include <nlohmann/json_fwd.hpp>

namespace veer {

// Objects keep their order, and numbers that are not finite are written as null. The definition, in
// text/json.hpp, is slow to compile, so headers include this instead.
using Json = nlohmann::ordered_json;

}  // namespace veer
