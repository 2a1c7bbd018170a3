#pragma once

#include <cmath>
#include <filesystem>
#include <stdexcept>
#include <string>

#define REQUIRE(...) client::require((__VA_ARGS__), __FILE__, __LINE__, #__VA_ARGS__)

namespace client {

inline void require(bool holds, const char* file, int line, const char* claim) {
  if (!holds) throw std::logic_error(file + (':' + std::to_string(line)) + ": " + claim);
}

inline bool near(double a, double b) { return std::abs(a - b) < 1e-4; }

// Each throws if Veer does not behave as it did.
void use_provisional_answers();
void use_pose_planner();
void use_navigator(const std::filesystem::path& files, const std::filesystem::path& scratch);
void use_simulation(const std::filesystem::path& files, const std::filesystem::path& scratch);

}  // namespace client
