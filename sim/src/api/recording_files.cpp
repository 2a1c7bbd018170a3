#include "api/recording_files.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "config/io/input.hpp"

namespace veer {

RecordingFiles::RecordingFiles(const std::filesystem::path& file, Scenario& scenario) {
  constexpr std::size_t kBytesForAllRobots = 128 * kMegabyte;
  auto* const fleet = std::get_if<FleetSettings>(&scenario.actors);
  if (fleet == nullptr)
    fail_in(scenario.file, "only a robot has a flight recorder, and this scenario has none");
  for (RobotSettings& robot : fleet->robots) {
    RecorderOptions& recorder = robot.navigator.recorder;
    if (recorder.seconds == 0)
      recorder = {HUGE_VAL, std::max(kBytesForAllRobots / fleet->robots.size(), 4 * kMegabyte)};
    std::filesystem::path name = file;
    if (!files_.empty())
      name.replace_filename(file.stem().string() + "-" + std::to_string(files_.size()) +
                            file.extension().string());
    check_not_an_input(name, scenario.inputs);
    files_.emplace_back(name);
  }
  navigators_.resize(files_.size());
}

void RecordingFiles::commit() {
  std::string bytes;
  for (std::size_t i = 0; i < files_.size(); ++i) {
    navigators_[i]->copy_recording(bytes);
    files_[i].write(bytes);
    files_[i].finish();
  }
  for (OutputFile& file : files_) file.commit();
}

}  // namespace veer
