#include "fields/sensing/pose_history.hpp"

#include <algorithm>

namespace veer::sensing {

Pose advanced(Pose pose, Pose rate, double seconds) {
  const double turn = rate.yaw * seconds;
  const Point ahead = after_arc({}, seconds, turn).position();
  const Point moved = ahead * rate.x + left_of(ahead) * rate.y;
  return composed(pose, {moved.x, moved.y, turn});
}

void PoseHistory::restart(double time, Pose pose, Pose rate) {
  entries_[head_] = {time, pose};
  count_ = 1;
  first_rate_ = last_rate_ = rate;
}

void PoseHistory::add(double time, Pose pose, Pose rate) {
  if (time > entry(0).time) {
    head_ = (head_ + 1) % kSteps;
    count_ = std::min(count_ + 1, kSteps);
  }
  entries_[head_] = {time, pose};
  last_rate_ = rate;
  if (count_ == kSteps) first_rate_ = rate;
}

void PoseHistory::carry(Pose motion) {
  const Axes axes(motion);
  for (Entry& past : entries_) past.pose = axes.to_world(past.pose);
}

Pose PoseHistory::at(double time) const {
  if (time >= entry(0).time) return advanced(newest(), last_rate_, time - entry(0).time);
  for (std::size_t back = 1; back < count_; ++back) {
    const Entry& from = entry(back);
    const Entry& to = entry(back - 1);
    if (from.time <= time) {
      return blended(from.pose, to.pose, (time - from.time) / (to.time - from.time));
    }
  }
  const Entry& oldest = entry(count_ - 1);
  return advanced(oldest.pose, first_rate_, time - oldest.time);
}

}  // namespace veer::sensing
