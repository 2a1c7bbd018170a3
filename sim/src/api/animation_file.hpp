#pragma once

#include <filesystem>
#include <stop_token>

#include "config/io/output.hpp"
#include "picture/run_animation.hpp"

namespace veer {

// The file of `veer run --animation`. An earlier one stays whole until commit().
class AnimationFile {
 public:
  // `scenario` must outlive it. Throws Error if `file` is not a .gif that can be written.
  AnimationFile(const std::filesystem::path& file, const Scenario& scenario);

  // It must watch the whole run.
  RunObserver* observer() { return &animation_; }
  void commit(const std::stop_token& stop);

 private:
  OutputFile file_;
  RunAnimation animation_;
};

}  // namespace veer
