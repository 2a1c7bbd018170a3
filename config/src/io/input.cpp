#include "config/io/input.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include <veer/core/error.hpp>

#include "config/io/words.hpp"

namespace veer {
namespace {

// A pipe or a device does not say how long it is, and may never end.
constexpr std::size_t kMaxStreamBytes = 32 * kMegabyte;

[[noreturn]] void fail_to_read(const std::filesystem::path& file) {
  fail_in(file, "cannot read it: " + std::generic_category().message(errno));
}

[[noreturn]] void fail_as_too_long(const std::filesystem::path& file, std::size_t limit) {
  fail_in(file, "it is over the limit of " + std::to_string(limit / kMegabyte) +
                    " MB for this kind of file");
}

bool is_present(const std::filesystem::path& file) {
  std::error_code ignored;
  return std::filesystem::exists(file, ignored);
}

// The entry of `folder` called `name`, else the only one that differs from it in letter case.
std::optional<std::filesystem::path> entry_in_any_case(const std::filesystem::path& folder,
                                                       const std::filesystem::path& name) {
  if (is_present(folder / name)) return folder / name;
  std::optional<std::filesystem::path> match;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(folder / ".", ignored)) {
    if (!same_word(entry.path().filename().string(), name.string())) continue;
    if (match) return std::nullopt;
    match = folder / entry.path().filename();
  }
  return match;
}

std::filesystem::path with_forward_slashes(std::string_view name) {
  std::string text(name);
  std::ranges::replace(text, '\\', '/');
  return text;
}

}  // namespace

std::string read_bytes(const std::filesystem::path& file, std::size_t limit) {
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> stream(std::fopen(file.c_str(), "rb"),
                                                               std::fclose);
  if (!stream) fail_to_read(file);
  std::error_code no_size;
  const std::uintmax_t size = std::filesystem::file_size(file, no_size);
  if (no_size) limit = std::min(limit, kMaxStreamBytes);
  if (!no_size && size > limit) fail_as_too_long(file, limit);

  std::string bytes;
  // One byte more than is expected, so that the first read meets the end.
  std::size_t chunk = no_size ? kMegabyte : size + 1;
  for (; std::feof(stream.get()) == 0; chunk = kMegabyte) {
    const std::size_t filled = bytes.size();
    bytes.resize(filled + chunk);
    bytes.resize(filled + std::fread(&bytes[filled], 1, chunk, stream.get()));
    if (std::ferror(stream.get()) != 0) fail_to_read(file);
    if (bytes.size() > limit) fail_as_too_long(file, limit);
  }
  return bytes;
}

std::optional<std::filesystem::path> find_file(const std::filesystem::path& folder,
                                               std::string_view name) {
  if (name.empty()) return std::nullopt;
  if (is_present(folder / name)) return folder / name;
  std::optional<std::filesystem::path> found = folder;
  for (const std::filesystem::path& part : with_forward_slashes(name)) {
    found = entry_in_any_case(*found, part);
    if (!found) break;
  }
  return found;
}

std::optional<std::filesystem::path> find_moved_file(const std::filesystem::path& folder,
                                                     std::string_view name) {
  if (auto found = find_file(folder, name)) return found;
  return find_file(folder, with_forward_slashes(name).filename().string());
}

std::string extension_of(const std::filesystem::path& file) {
  return lower_case(file.extension().string());
}

void fail_in(const std::filesystem::path& file, const std::string& cause) {
  throw Error(file.string() + ": " + cause);
}

}  // namespace veer
