#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

namespace veer::recording {

// The last bytes of an endless stream. A position counts from the start of the stream.
class ByteRing {
 public:
  explicit ByteRing(std::size_t capacity) : bytes_(capacity) {}

  [[nodiscard]] std::size_t capacity() const { return bytes_.size(); }
  [[nodiscard]] std::uint64_t size() const { return end_; }
  [[nodiscard]] bool holds(std::uint64_t position) const { return end_ - position <= capacity(); }

  void append(const char* bytes, std::size_t count) {
    end_ += count;
    replace(end_ - count, count, bytes, count);
  }
  // As std::string's, for as many bytes as there were.
  void replace(std::uint64_t position, std::size_t count, const char* bytes,
               std::size_t /*count*/) {
    if (!holds(position)) return;
    const std::size_t at = position % capacity();
    const std::size_t before_wrap = std::min(count, capacity() - at);
    std::copy_n(bytes, before_wrap, bytes_.data() + at);
    std::copy_n(bytes + before_wrap, count - before_wrap, bytes_.data());
  }

  // It must hold `from`.
  void append_to(std::string& out, std::uint64_t from, std::uint64_t to) const {
    const std::size_t at = from % capacity();
    const std::size_t count = to - from;
    const std::size_t before_wrap = std::min(count, capacity() - at);
    out.append(bytes_.data() + at, before_wrap).append(bytes_.data(), count - before_wrap);
  }

 private:
  std::vector<char> bytes_;
  std::uint64_t end_ = 0;
};

}  // namespace veer::recording
