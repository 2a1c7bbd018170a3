#pragma once

#include <string>
#include <vector>

#include <gtest/gtest.h>

#include <veer/sim/cli.hpp>

#include "text/json.hpp"

namespace veer::testing {

struct CliResult {
  int code = 0;
  std::string out;
  std::string err;

  [[nodiscard]] Json json() const { return Json::parse(out); }
};

// Runs the veer program in this process. Link veer::cli.
inline CliResult run_veer(std::vector<std::string> words,
                          const Registry& registry = Registry::built_in()) {
  words.insert(words.begin(), "veer");
  std::vector<char*> argv;
  argv.reserve(words.size());
  for (std::string& word : words) argv.push_back(word.data());
  ::testing::internal::CaptureStdout();
  ::testing::internal::CaptureStderr();
  const int code = run_cli(static_cast<int>(argv.size()), argv.data(), registry);
  return {code, ::testing::internal::GetCapturedStdout(), ::testing::internal::GetCapturedStderr()};
}

}  // namespace veer::testing
