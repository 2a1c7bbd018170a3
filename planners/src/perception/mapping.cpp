#include "perception/mapping.hpp"

#include <algorithm>

namespace veer::navigation {

Mapping::Mapping(const Grid& prior, const Settings& settings)
    : map_(prior, settings.marks, settings.footprint),
      layers_(&mapping::layers_of(map_)),
      obstacles_(map_.grid(), settings.unknown_as),
      inflation_(obstacles_.grid(), settings.inflation),
      near_(settings.marks, settings.reach, prior.frame().resolution()),
      blind_(settings.blind),
      body_radius_(settings.footprint.circumscribed_radius()) {}

void Mapping::map(const Sensed& sensed, const Tracking& tracking) {
  time_ = sensed.time;
  position_ = sensed.pose.position();
  tracks_ = tracking.tracks();
  follow_corrections(sensed);
  for (const tracking::Tracker::Trail& trail : tracking.trails()) {
    layers_->retract(trail.source, Axes(sensed.to_map).to_world(trail.centre), trail.reach);
    near_.retract(trail.source);
  }
  for (const sensing::View* const view : sensed.views) layers_->integrate(*view, sensed.to_map);
  layers_->stand_at(sensed.pose);
  if (doubts_ > 0) layers_->recall(cells_around(map_.grid().frame(), position_, arms_length()));
  near_.update(sensed, *layers_);
  obstacles_.catch_up();
  inflation_.update();
}

// Recent marks belong to the odometry frame, so they move with it, rather than thicken the walls.
void Mapping::follow_corrections(const Sensed& sensed) {
  constexpr double kLever = 2;  // Metres at which a turn counts as a shift.
  if (wipes_ != layers_->wipes() || sensed.lost) near_.clear();
  wipes_ = layers_->wipes();
  constexpr double kLeg = 1.5;  // Metres.
  if ((driven_ += norm(sensed.travelled.position())) > kLeg) {
    leg_began_ = {leg_began_[1], time_};
    driven_ = 0;
  }
  if (sensed.lost) leg_began_ = {time_, time_};
  // Odometry drifts with distance, so what was seen from about here is recent however long ago.
  const double recent = std::max(NearField::kLifetime, time_ - leg_began_[0]);
  if (sensed.jumped) layers_->forget_before(recent);
  if (sensed.misplaced) layers_->forget_before(-1);
  if (sensed.lost) {
    marked_with_ = sensed.to_map;
    return;
  }
  const Point was = Axes(marked_with_).to_world(Axes(sensed.to_map).to_local(position_));
  const Pose motion = sensing::carrying(marked_with_, sensed.to_map);
  if (norm(position_ - was) + kLever * std::abs(motion.yaw) < map_.grid().frame().resolution()) {
    return;
  }
  layers_->carry(motion, was, recent);
  marked_with_ = sensed.to_map;
}

Surroundings Mapping::surroundings(Point centre, double reach) {
  return {near_.gather(centre, reach, *layers_), tracks_};
}

bool Mapping::is_known_free(Point point) const {
  const Cell cell = map_.grid().frame().cell_at(point);
  const CellCost cost = map_.grid().at(cell);
  if (cost == kLethal || layers_->hidden().test(cell)) return false;
  return layers_->evidence().at(cell) == mapping::Verdict::kClear || (blind_ && cost != kUnknown);
}

double Mapping::arms_length() const { return body_radius_ + 0.5; }

bool Mapping::doubt() {
  constexpr double kOutOfSight = 1.5;
  constexpr double kFirstRest = 60;
  constexpr int kMostDoublings = 6;
  // The rests double, so that they outlast any tour of the doubted places in the end.
  if (doubts_ == 0 || std::abs(time_ - doubted_at_) > kFirstRest * (1 << (doubts_ - 1))) {
    doubts_ = std::min(doubts_ + 1, kMostDoublings);
    doubted_at_ = time_;
    layers_->renew_doubt();
  }
  // Further than the corners of the square within which marks are recalled.
  return layers_->doubt(kOutOfSight, position_, 1.5 * arms_length()) > 0;
}

void Mapping::end_doubt() {
  if (std::exchange(doubts_, 0) > 0) layers_->recall(map_.grid().bounds());
}

void Mapping::set_footprint(const Footprint& footprint) {
  layers_->set_body(footprint);
  body_radius_ = footprint.circumscribed_radius();
}

void Mapping::archive(Archive& archive) {
  archive(*layers_, near_, time_, position_, driven_, leg_began_, marked_with_, wipes_, doubts_,
          doubted_at_);
  if (!archive.restoring()) return;
  obstacles_.catch_up();
  inflation_.update();
}

}  // namespace veer::navigation
