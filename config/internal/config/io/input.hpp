#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace veer {

inline constexpr std::size_t kMegabyte = std::size_t{1} << 20;
// The limit for maps, images and logs: the largest grid fits, at one byte a cell.
inline constexpr std::size_t kMaxBulkBytes = 1100 * kMegabyte;
// The limit for lists of queries and of posts.
inline constexpr std::size_t kMaxListBytes = 256 * kMegabyte;

// Throws Error if the file cannot be read, or is longer than `limit`, which is checked first.
std::string read_bytes(const std::filesystem::path& file, std::size_t limit);

// Text as UTF-8 with "\n" line ends, however it was saved: with a byte-order mark, as UTF-16, in
// Latin-1, or with CRLF or CR. Throws Error, naming `file`, if it is not text.
std::string decode_text(std::string bytes, const std::filesystem::path& file);

inline std::string read_text(const std::filesystem::path& file, std::size_t limit) {
  return decode_text(read_bytes(file, limit), file);
}

// The file that `name` means when it is written in a file in `folder`. Names written on Windows
// are understood too, with their backslashes and their free letter case.
std::optional<std::filesystem::path> find_file(const std::filesystem::path& folder,
                                               std::string_view name);
// As find_file, but a name from someone else's machine is then tried without its folders.
std::optional<std::filesystem::path> find_moved_file(const std::filesystem::path& folder,
                                                     std::string_view name);

// In lower case, with its dot.
std::string extension_of(const std::filesystem::path& file);

// Throws Error("FILE: cause").
[[noreturn]] void fail_in(const std::filesystem::path& file, const std::string& cause);

}  // namespace veer
