// Parking as leaving, undone, after Vorobieva, Glaser, Minoiu-Enache and Mammar (2015).

#include "pose/lattice/shuffles.hpp"

namespace veer::lattice {
namespace {

constexpr double kTurnedOut = 0.75;  // Radians, by when a body points out of its slot.
constexpr double kLeastStroke = 0.5;
constexpr double kStrokeWeight = 3;

class Shuffler {
 public:
  Shuffler(const Lattice& lattice, Pose pose, bool is_leaving)
      : lattice_(&lattice), from_(pose), axes_(pose), is_leaving_(is_leaving) {}

  // `sign` is 1 to begin forwards, and `side` 1 to turn left. It fails if it gets stuck, and if one
  // stroke is enough.
  [[nodiscard]] std::optional<Shuffles::Shuffle> shuffle(double sign, double side,
                                                         bool begins_straight) const {
    const double radius = lattice_->steering().radius;
    Shuffles::Shuffle shuffle{{}, from_, {}};
    double left = kTurnedOut;
    for (std::size_t stroke = 0; stroke < Shuffles::kMostStrokes; ++stroke, sign = -sign) {
      const bool is_straight = stroke == 0 && begins_straight;
      const Arc whole =
          is_straight ? Arc{sign * radius / 2} : Arc{sign * radius * left, side * left};
      const double part = clear_part(shuffle.end, whole);
      const Arc arc = whole * part;
      if (part == 1 ? stroke == 0 : arc.length() < kLeastStroke) return std::nullopt;
      shuffle.cost += lattice_->least_cost_of(kStrokeWeight * arc.length()) +
                      lattice_->gear_change(shuffle.last_gear(), arc.gear());
      shuffle.strokes.append(arc);
      shuffle.end = after(shuffle.end, arc);
      if (norm(shuffle.end.position() - from_.position()) > radius) return std::nullopt;
      if (part == 1) return shuffle;
      left -= std::abs(arc.turn);
    }
    return std::nullopt;
  }

 private:
  // A stroke that is stopped keeps a little back, since it will not be driven exactly.
  [[nodiscard]] double clear_part(Pose from, Arc arc) const {
    const Outline& outline = lattice_->outline();
    const StepCosts& steps = lattice_->steps();
    const auto gap_at = [&](Pose pose, double limit) {
      const Cell cell = cell_under(pose.position());
      if (!steps.open(cell) && steps.grid().at(cell) != kInscribed) return 0.0;
      return std::min(limit,
                      lattice_->ground().gap_at(pose, limit, is_leaving_ ? &axes_ : nullptr));
    };
    Nearness nearness = kTooNear - 1;
    const double part = outline.follow(from, arc, nearness, kTooNear, gap_at);
    const double kept_back = (outline.ring(0) - outline.margin()) / 5 + 2 * Outline::kFinestStride;
    return part == 1 ? 1 : std::max(0.0, part - kept_back / arc.length());
  }

  const Lattice* lattice_;
  Pose from_;
  Axes axes_;
  bool is_leaving_;
};

}  // namespace

void Shuffles::find_none(Pose pose) {
  shuffles_[0] = {{}, pose, {}};
  count_ = 1;
}

void Shuffles::find(const Lattice& lattice, Pose pose, bool is_leaving) {
  find_none(pose);
  if (reach(lattice.steering()) == 0) return;
  const Shuffler shuffler(lattice, pose, is_leaving);
  for (const bool begins_straight : {false, true}) {
    for (const double sign : {1.0, -1.0}) {
      for (const double side : {1.0, -1.0}) {
        if (const auto found = shuffler.shuffle(sign, side, begins_straight)) {
          shuffles_[count_++] = *found;
        }
      }
    }
  }
}

}  // namespace veer::lattice
