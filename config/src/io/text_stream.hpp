#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <string_view>

namespace veer {

// Gives `take` the text of a file, plain or gzipped, as decode_text() would, but about a megabyte
// of whole lines at a time. Returns false if the gzipped data is cut off. Throws Error if the file
// cannot be read, or if it holds more than `limit` bytes.
bool stream_text(const std::filesystem::path& file, std::size_t limit,
                 const std::function<void(std::string_view)>& take);

}  // namespace veer
