#include "recorder/window.hpp"

#include <algorithm>
#include <utility>

#include "recorder/encoding.hpp"

namespace veer::recording {
namespace {

// A segment takes this share of the time or of the memory, which is lost when it is dropped.
constexpr int kSegmentsInWindow = 4;
constexpr std::size_t kMostSegments = 16;

}  // namespace

// The first segment needs no keyframe: it starts with a Navigator that has just been made.
Window::Window(const RecorderOptions& options, std::string head)
    : seconds_(options.seconds), head_(std::move(head)), ring_(options.bytes) {
  segments_.reserve(kMostSegments);
  segments_.push_back(newest_);
}

void Window::add_setting(std::string record, bool accumulates) {
  new_setting_bytes_ += record.size();
  settings_.push_back({ring_.size(), std::move(record), accumulates});
  while (segments_.size() > 1 && bytes_of_settings_since(start()) > ring_.capacity()) {
    segments_.erase(segments_.begin());
  }
  for (std::size_t i = settings_.size(); i-- > 0;) {
    if (is_outdated(i)) settings_.erase(settings_.begin() + static_cast<std::ptrdiff_t>(i));
  }
}

void Window::pass(double seconds) {
  time_ += seconds;
  while (!segments_.empty() && (!ring_.holds(segments_[0].keyframe) ||
                                (segments_.size() > 1 && time_ - segments_[1].time >= seconds_))) {
    segments_.erase(segments_.begin());
  }
}

bool Window::wants_keyframe() const {
  const std::uint64_t bytes =
      std::max<std::uint64_t>(ring_.size() - newest_.body, new_setting_bytes_);
  return (time_ - newest_.time) * kSegmentsInWindow >= seconds_ ||
         bytes * kSegmentsInWindow >= ring_.capacity();
}

void Window::start_segment(std::uint64_t keyframe) {
  if (segments_.size() == kMostSegments) segments_.erase(segments_.begin());
  newest_ = {keyframe, ring_.size(), time_};
  segments_.push_back(newest_);
  new_setting_bytes_ = 0;
}

std::uint64_t Window::start() const {
  const auto is_held = [&](const Segment& segment) { return ring_.holds(segment.keyframe); };
  const auto first = std::ranges::find_if(segments_, is_held);
  return first == segments_.end() ? ring_.size() + 1 : first->keyframe;
}

bool Window::is_outdated(std::size_t setting) const {
  if (settings_[setting].accumulates) return false;
  const std::uint64_t first = start();
  for (std::size_t i = setting + 1; i < settings_.size() && settings_[i].position < first; ++i) {
    if (settings_[i].record.compare(0, kTagBytes, settings_[setting].record, 0, kTagBytes) == 0)
      return true;
  }
  return false;
}

std::size_t Window::bytes_of_settings_since(std::uint64_t position) const {
  std::size_t bytes = 0;
  for (const Setting& setting : settings_)
    bytes += setting.position >= position ? setting.record.size() : 0;
  return bytes;
}

void Window::copy_to(std::string& out) const {
  out.assign(head_);
  const std::uint64_t first = start();
  std::size_t next = 0;
  for (; next < settings_.size() && settings_[next].position < first; ++next) {
    if (!is_outdated(next)) out += settings_[next].record;
  }
  for (std::size_t i = 0; i < segments_.size(); ++i) {
    const Segment& segment = segments_[i];
    if (segment.keyframe < first) continue;
    if (segment.keyframe == first && segment.body > first) {
      ring_.append_to(out, first, segment.body - sizeof(std::uint64_t));
      Encoder<std::string>{out}(checksum_of(out));
    }
    const std::uint64_t end = i + 1 < segments_.size() ? segments_[i + 1].keyframe : ring_.size();
    std::uint64_t from = segment.body;
    for (; next < settings_.size() && settings_[next].position <= end; ++next) {
      ring_.append_to(out, from, settings_[next].position);
      from = settings_[next].position;
      out += settings_[next].record;
    }
    ring_.append_to(out, from, end);
  }
  Encoder<std::string>{out}.record(tag::kEnd);
}

}  // namespace veer::recording
