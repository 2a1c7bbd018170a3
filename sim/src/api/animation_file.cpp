#include "api/animation_file.hpp"

#include "config/io/input.hpp"

namespace veer {
namespace {

std::filesystem::path checked_animation_name(const std::filesystem::path& file,
                                             const Scenario& scenario) {
  if (extension_of(file) != ".gif") fail_in(file, "an animation's name must end in .gif");
  check_not_an_input(file, scenario.inputs);
  return file;
}

}  // namespace

AnimationFile::AnimationFile(const std::filesystem::path& file, const Scenario& scenario)
    : file_(checked_animation_name(file, scenario)), animation_(scenario) {}

void AnimationFile::commit(const std::stop_token& stop) {
  file_.write(animation_.gif(stop));
  file_.commit();
}

}  // namespace veer
