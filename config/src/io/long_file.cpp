#include "io/long_file.hpp"

#include <cerrno>
#include <fstream>
#include <system_error>
#include <utility>

namespace veer {

LongFile::LongFile(std::filesystem::path path, std::size_t size)
    : path_(std::move(path)), size_(size) {}

std::optional<LongFile> LongFile::at(const std::filesystem::path& path, std::size_t limit) {
  std::error_code no_size;
  const std::uintmax_t size = std::filesystem::file_size(path, no_size);
  if (no_size || size <= kBytesOnTrust || size > limit) return std::nullopt;
  return LongFile(path, size);
}

bool LongFile::holds(std::string_view marker, std::size_t from) const {
  for (; from < size_; from += kMegabyte) {
    if (read(from, kMegabyte + marker.size()).find(marker) != std::string::npos) return true;
  }
  return false;
}

void LongFile::for_each_block(const std::function<void(std::string_view)>& take) const {
  for (std::size_t from = 0; from < size_; from += kMegabyte) take(read(from, kMegabyte));
}

std::string LongFile::read(std::size_t from, std::size_t most) const {
  std::ifstream stream(path_, std::ios::binary);
  std::string bytes(most, '\0');
  stream.seekg(static_cast<std::streamoff>(from)).read(bytes.data(), std::ssize(bytes));
  if (!stream.is_open() || stream.bad()) {
    fail_in(path_, "cannot read it: " + std::generic_category().message(errno));
  }
  bytes.resize(stream.gcount());
  return bytes;
}

}  // namespace veer
