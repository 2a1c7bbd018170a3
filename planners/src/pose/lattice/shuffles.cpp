// Parking as leaving, undone, after Vorobieva, Glaser, Minoiu-Enache and Mammar (2015).

#include "pose/lattice/shuffles.hpp"

#include <utility>

namespace veer::lattice {
namespace {

// Radians by which a body may have to turn before it points out of its slot.
constexpr std::array kTurnsOut{0.75, 0.95, 1.2};
constexpr double kLeastStroke = 0.4;
constexpr double kStrokeWeight = 3;

class Shuffler {
 public:
  Shuffler(const Lattice& lattice, Pose pose, bool is_leaving, Cost toll)
      : lattice_(&lattice), from_(pose), axes_(pose), is_leaving_(is_leaving), toll_(toll) {}

  // Turns the body by `turn`, and `sign` is 1 to begin forwards. A stroke that has no room to bend
  // goes straight. It fails if it gets stuck.
  [[nodiscard]] std::optional<Shuffles::Shuffle> shuffle(double turn, double sign,
                                                         bool begins_straight) const {
    const double radius = lattice_->steering().radius;
    Shuffles::Shuffle shuffle{{}, from_, toll_};
    bool went_straight = false;
    for (std::size_t stroke = 0; stroke < Shuffles::kMostStrokes; ++stroke, sign = -sign) {
      const Arc whole{sign * radius * std::abs(turn), turn};
      Arc arc = stroke == 0 && begins_straight ? Arc{} : clear_part_of(shuffle.end, whole);
      const bool goes_straight = arc != whole && arc.length() < kLeastStroke;
      if (goes_straight) arc = clear_part_of(shuffle.end, {sign * radius / 2});
      if (goes_straight && (went_straight || arc.length() < kLeastStroke)) break;
      went_straight = goes_straight;
      shuffle.cost += lattice_->least_cost_of(kStrokeWeight * arc.length()) +
                      lattice_->cost_of_bend(arc.turn) +
                      lattice_->gear_change(shuffle.last_gear(), arc.gear());
      shuffle.strokes.append(arc);
      shuffle.end = after(shuffle.end, arc);
      if (norm(shuffle.end.position() - from_.position()) > radius) break;
      if (arc == whole) return shuffle;
      turn -= arc.turn;
    }
    return std::nullopt;
  }

  // Whether it can then drive clear of its place, straight on in either gear.
  [[nodiscard]] bool has_way_on(const Shuffles::Shuffle& shuffle) const {
    const Arc ahead{1.5 * lattice_->outline().radius()};
    return clear_part_of(shuffle.end, ahead) == ahead ||
           clear_part_of(shuffle.end, ahead * -1) == ahead * -1;
  }

 private:
  [[nodiscard]] Arc clear_part_of(Pose from, Arc arc) const {
    const StepCosts& steps = lattice_->steps();
    const auto gap_at = [&](Pose pose, double limit) {
      const Cell cell = cell_under(pose.position());
      if (!steps.open(cell) && steps.grid().at(cell) != kInscribed) return 0.0;
      return std::min(limit,
                      lattice_->ground().gap_at(pose, limit, is_leaving_ ? &axes_ : nullptr));
    };
    Nearness nearness = kTooNear - 1;
    const double part = lattice_->outline().follow(from, arc, nearness, kTooNear, gap_at);
    // The next stroke must find the body clear where it starts.
    return part == 1 ? arc : arc * std::max(0.0, part - 2 * Outline::kFinestStride / arc.length());
  }

  const Lattice* lattice_;
  Pose from_;
  Axes axes_;
  bool is_leaving_;
  Cost toll_;
};

}  // namespace

bool Shuffles::add_ways_out(const Lattice& lattice, Pose pose, bool is_leaving, Cost toll) {
  if (reach(lattice.steering()) == 0) return false;
  const Shuffler shuffler(lattice, pose, is_leaving, toll);
  const std::size_t before = count_;
  bool is_roomy = false;
  for (const double angle : kTurnsOut) {
    if (is_roomy || count_ > before) break;
    for (const auto& [turn, sign] :
         {std::pair{angle, 1.0}, {angle, -1.0}, {-angle, 1.0}, {-angle, -1.0}}) {
      const auto bent = shuffler.shuffle(turn, sign, false);
      if (bent && bent->strokes.arcs().size() == 1) {
        is_roomy = is_roomy || shuffler.has_way_on(*bent);
        continue;
      }
      for (const auto& found : {bent, shuffler.shuffle(turn, sign, true)}) {
        if (found && shuffler.has_way_on(*found)) shuffles_[count_++] = *found;
      }
    }
  }
  return count_ > before;
}

void Shuffles::add_longer(Shuffle shuffle, const Curve& onwards, Cost toll) {
  shuffle.strokes.append(onwards.arcs());
  shuffles_[count_++] = {shuffle.strokes, onwards.end_from(shuffle.end), shuffle.cost + toll};
}

void Shuffles::add_turns_to(const Lattice& lattice, Pose pose, double heading) {
  if (reach(lattice.steering()) == 0) return;
  const Shuffler shuffler(lattice, pose, true, {});
  for (const double sign : {1.0, -1.0}) {
    if (const auto found = shuffler.shuffle(wrapped(heading - pose.yaw), sign, false)) {
      shuffles_[count_++] = *found;
    }
  }
}

}  // namespace veer::lattice
