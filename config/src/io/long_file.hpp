#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "config/io/input.hpp"

namespace veer {

// A longer file is skimmed, and so known to be whole, before memory is taken for it.
inline constexpr std::size_t kBytesOnTrust = 16 * kMegabyte;

// A regular file of more than kBytesOnTrust, to be skimmed.
class LongFile {
 public:
  // Nothing for a shorter file or a pipe, and for one that read_bytes() refuses unread.
  static std::optional<LongFile> at(const std::filesystem::path& path, std::size_t limit);

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] std::size_t size() const { return size_; }
  // The first kBytesOnTrust.
  [[nodiscard]] std::string head() const { return read(0, kBytesOnTrust); }
  // Whether `marker` occurs at `from` or later.
  [[nodiscard]] bool holds(std::string_view marker, std::size_t from = 0) const;
  void for_each_block(const std::function<void(std::string_view)>& take) const;

 private:
  LongFile(std::filesystem::path path, std::size_t size);
  [[nodiscard]] std::string read(std::size_t from, std::size_t most) const;

  std::filesystem::path path_;
  std::size_t size_;
};

}  // namespace veer
