#pragma once

#include <cmath>
#include <stdexcept>
#include <string>

#define REQUIRE(...) client::require((__VA_ARGS__), __FILE__, __LINE__, #__VA_ARGS__)

namespace client {

inline void require(bool holds, const char* file, int line, const char* claim) {
  if (!holds) throw std::logic_error(file + (':' + std::to_string(line)) + ": " + claim);
}

inline bool near(double a, double b) { return std::abs(a - b) < 1e-4; }

// `files` is the folder of version 1 files. Each throws if Veer does not behave as it did.
void use_core();
void use_planners();
void use_competition_entry();
void use_fields();
void use_navigator();
void use_maps(const std::string& files);
void use_own_planner(const std::string& files);

}  // namespace client
