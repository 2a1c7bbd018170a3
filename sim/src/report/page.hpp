#pragma once

#include <string>
#include <string_view>

#include "text/json_fwd.hpp"

namespace veer {

// One HTML file that needs nothing else: the script and styles of web/, and `data` for web/main.js.
std::string page_with(const Json& data);

// The build makes these from web/; see cmake/EmbedWeb.cmake.
extern const std::string_view kWebPage;
extern const std::string_view kWebStyles;
extern const std::string_view kWebScript;

}  // namespace veer
