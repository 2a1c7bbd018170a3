#include <veer/config/recording.hpp>

#include "config/io/output.hpp"

namespace veer {

void save_recording(std::string_view bytes, const std::filesystem::path& file) {
  write_file(file, bytes);
}

}  // namespace veer
