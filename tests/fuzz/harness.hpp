#pragma once

// A reader may accept its input or throw Error. Anything else is a fault: another exception, a
// sanitizer's report, a leak, a hang, or memory out of proportion.

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <string_view>

#include <veer/core/error.hpp>

#include "config/io/input.hpp"

namespace veer::testing {

// Each input stands for a file of this name, so it can name its neighbours.
inline constexpr const char* kFuzzedFile = "tests/fuzz/files/input";

// Each fuzzer defines it.
void fuzz(std::string_view bytes);

template <class Read>
void expect_result_or_error(Read read) {
  try {
    read();
  } catch (const Error& error) {
    if (std::string_view(error.what()).empty()) std::abort();
  }
}

// Without slashes or escapes, the text can name no file outside the folder of kFuzzedFile.
inline std::string confined_text(std::string_view bytes) {
  std::string text = decode_text(std::string(bytes), kFuzzedFile);
  std::ranges::replace_if(
      text, [](char letter) { return letter == '/' || letter == '\\'; }, '_');
  return text;
}

}  // namespace veer::testing

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  veer::testing::expect_result_or_error([&] {
    veer::testing::fuzz({reinterpret_cast<const char*>(data), size});
  });
  return 0;
}
