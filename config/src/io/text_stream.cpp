#include "io/text_stream.hpp"

#include <cerrno>
#include <memory>
#include <string>
#include <system_error>

#include <zlib.h>

#include "config/io/input.hpp"

namespace veer {
namespace {

constexpr std::size_t kStreamBlock = kMegabyte;
constexpr std::size_t kLongestStreamedLine = 16 * kMegabyte;

// Where the first block of `bytes` can be decoded by itself: after a line feed if it has one, and
// between two units of UTF-16.
std::size_t end_of_block(std::string_view bytes) {
  const std::size_t feed = bytes.rfind('\n', kStreamBlock);
  return feed == std::string_view::npos || feed < kStreamBlock / 2 ? kStreamBlock
                                                                   : (feed + 2) / 2 * 2;
}

}  // namespace

bool stream_text(const std::filesystem::path& file, std::size_t limit,
                 const std::function<void(std::string_view)>& take) {
  const auto fail_to_stream = [&] {
    fail_in(file, "cannot read it: " + std::generic_category().message(errno));
  };
  const std::unique_ptr<gzFile_s, int (*)(gzFile)> stream(gzopen(file.c_str(), "rb"), gzclose);
  if (!stream) fail_to_stream();
  std::string bytes;
  std::string text;
  int status = Z_OK;
  for (std::size_t total = 0; gzeof(stream.get()) == 0 && status == Z_OK;) {
    const std::size_t filled = bytes.size();
    bytes.resize(2 * kStreamBlock);
    const int count =
        gzread(stream.get(), &bytes[filled], static_cast<unsigned>(bytes.size() - filled));
    gzerror(stream.get(), &status);
    if (status == Z_ERRNO) fail_to_stream();
    if (count < 0) fail_in(file, "its gzipped data is damaged");
    bytes.resize(filled + count);
    total += count;
    if (total > limit)
      fail_in(file, "it is over the limit of " + std::to_string(limit / kMegabyte) +
                        " MB for this kind of file");
    if (bytes.size() < 2 * kStreamBlock) break;
    const std::size_t end = end_of_block(bytes);
    text += decode_text(bytes.substr(0, end), file);
    bytes.erase(0, end);
    const std::size_t whole_lines = text.rfind('\n') + 1;
    take(std::string_view(text).substr(0, whole_lines));
    text.erase(0, whole_lines);
    if (text.size() > kLongestStreamedLine) fail_in(file, "one of its lines is over 16 MB long");
  }
  take(text + decode_text(std::move(bytes), file));
  return status == Z_OK;
}

}  // namespace veer
