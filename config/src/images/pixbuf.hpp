#pragma once

// gdk-pixbuf decodes BMP, GIF and JPEG. It believes a header, and makes up the pixels that a file
// lacks, so each file is first checked to be whole.

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <initializer_list>
#include <string_view>

#include "images/grey_image.hpp"

namespace veer {

// The whole number, low byte first, that the file holds at `offset`.
std::int64_t header_field(std::string_view bytes, std::size_t offset, std::size_t size,
                          const std::filesystem::path& file);

// Decodes the file that `parts` make, end to end.
GreyImage decode_with_pixbuf(std::initializer_list<std::string_view> parts, const char* format,
                             const std::filesystem::path& file);

}  // namespace veer
