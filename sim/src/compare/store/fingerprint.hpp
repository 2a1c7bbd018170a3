#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include <fmt/format.h>

namespace veer {

// 64-bit FNV-1a over a list of texts. It notices an edit; it is no defence against a forger.
class Fingerprint {
 public:
  Fingerprint& add(std::string_view text) {
    // The length keeps "ab", "c" apart from "a", "bc".
    mix(text.size());
    for (const char byte : text) mix(static_cast<unsigned char>(byte));
    return *this;
  }

  [[nodiscard]] std::string text() const { return fmt::format("{:016x}", state_); }

 private:
  void mix(std::uint64_t value) { state_ = (state_ ^ value) * 0x100000001b3; }

  std::uint64_t state_ = 0xcbf29ce484222325;
};

}  // namespace veer
