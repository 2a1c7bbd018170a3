#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "picture/canvas.hpp"

struct st_gif;  // NOLINT(readability-identifier-naming): cgif's name for CGIF.

namespace veer {

// An animated GIF that loops. Every failure throws Error.
class Gif {
 public:
  // Its size and its colours are those of `samples`.
  explicit Gif(std::span<const Canvas> samples);
  Gif(const Gif&) = delete;
  Gif& operator=(const Gif&) = delete;

  void add(const Canvas& frame, double seconds);
  // The file. Call it once.
  std::string finish();

 private:
  std::uint8_t index_of(std::uint32_t pixel);

  std::vector<Colour> palette_;
  std::unordered_map<std::uint32_t, std::uint8_t> indices_;
  std::string bytes_;
  std::unique_ptr<st_gif, int (*)(st_gif*)> gif_;
};

}  // namespace veer
