#include "picture/gif.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <map>
#include <utility>

#include <cgif.h>

#include <veer/core/error.hpp>

namespace veer {
namespace {

// One more index is for the pixels that have not changed.
constexpr std::size_t kMostGifColours = 255;
// A colour of this many pixels is that of an area, and is kept exactly. The others are those of
// smoothed edges: the fewer of them are told apart, the smaller the file.
constexpr int kPixelsOfArea = 1000;
constexpr int kLeastColourGap = 48;

int colour_gap(Colour a, Colour b) {
  return std::abs(a.red - b.red) + std::abs(a.green - b.green) + std::abs(a.blue - b.blue);
}

// The commonest colours. Nothing is dithered.
std::vector<Colour> palette_for(std::span<const Canvas> samples) {
  std::map<std::uint32_t, int> counts;
  for (const Canvas& sample : samples) {
    for (const std::uint32_t pixel : sample.pixels()) ++counts[pixel];
  }
  std::vector<std::pair<std::uint32_t, int>> common(counts.begin(), counts.end());
  std::ranges::stable_sort(common, {}, [](const auto& entry) { return -entry.second; });
  std::vector<Colour> palette;
  for (const auto& entry : common) {
    const Colour colour = Colour::of(entry.first);
    const auto is_near = [&](Colour kept) { return colour_gap(kept, colour) < kLeastColourGap; };
    if (palette.size() < kMostGifColours &&
        (entry.second >= kPixelsOfArea || std::ranges::none_of(palette, is_near)))
      palette.push_back(colour);
  }
  return palette;
}

void check_gif(bool succeeded) {
  if (!succeeded) throw Error("cannot encode the animation");
}

}  // namespace

Gif::Gif(std::span<const Canvas> samples)
    : palette_(palette_for(samples)), gif_(nullptr, cgif_close) {
  std::vector<std::uint8_t> table;
  for (const Colour colour : palette_)
    table.insert(table.end(), {colour.red, colour.green, colour.blue});
  CGIF_Config config{};
  config.pGlobalPalette = table.data();
  config.numGlobalPaletteEntries = static_cast<std::uint16_t>(palette_.size());
  config.attrFlags = CGIF_ATTR_IS_ANIMATED;
  config.width = static_cast<std::uint16_t>(samples.front().width());
  config.height = static_cast<std::uint16_t>(samples.front().height());
  config.pContext = &bytes_;
  config.pWriteFn = [](void* target, const std::uint8_t* data, std::size_t size) {
    static_cast<std::string*>(target)->append(data, data + size);
    return 0;
  };
  gif_.reset(cgif_newgif(&config));
  check_gif(gif_ != nullptr);
}

void Gif::add(const Canvas& frame, double seconds) {
  const std::vector<std::uint32_t> pixels = frame.pixels();
  std::vector<std::uint8_t> indices(pixels.size());
  for (std::size_t i = 0; i < pixels.size(); ++i)
    indices[i] = i > 0 && pixels[i] == pixels[i - 1] ? indices[i - 1] : index_of(pixels[i]);
  CGIF_FrameConfig config{};
  config.pImageData = indices.data();
  config.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
  config.delay = static_cast<std::uint16_t>(std::lround(seconds * 100));
  check_gif(cgif_addframe(gif_.get(), &config) == CGIF_OK);
}

std::string Gif::finish() {
  check_gif(cgif_close(gif_.release()) == CGIF_OK);
  return std::move(bytes_);
}

std::uint8_t Gif::index_of(std::uint32_t pixel) {
  const auto [entry, is_new] = indices_.try_emplace(pixel);
  if (is_new) {
    const auto gap = [&](Colour colour) { return colour_gap(colour, Colour::of(pixel)); };
    entry->second =
        static_cast<std::uint8_t>(std::ranges::min_element(palette_, {}, gap) - palette_.begin());
  }
  return entry->second;
}

}  // namespace veer
