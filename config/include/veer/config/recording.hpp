#pragma once

#include <filesystem>
#include <string_view>

namespace veer {

/// Writes what Navigator::copy_recording() gave, and waits until it is on the disk. Any thread may
/// call it. Throws Error, and leaves an earlier file of that name whole, if it cannot.
void save_recording(std::string_view bytes, const std::filesystem::path& file);

}  // namespace veer
