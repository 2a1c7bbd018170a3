#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace veer {

// YAML forbids tabs as indentation, but editors put them there, and text that is pasted from a web
// page brings no-break spaces. This turns both into spaces, and keeps every line's number. It stops
// once the result is longer than `limit`.
std::string with_plain_blanks(std::string_view text, std::size_t limit);

}  // namespace veer
