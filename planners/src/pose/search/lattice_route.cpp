#include "pose/search/lattice_route.hpp"

namespace veer::lattice {

std::size_t LatticeRoute::price(const Lattice& lattice, const Ends& ends) {
  Cost rest;
  for (std::size_t i = hops.size(); i > 0; --i) {
    Hop& hop = hops[i - 1];
    if (hop.onwards == nullptr) {
      exit = ends.exit(hop.state);
      rest = exit.cost;
    } else if (ends.allows(hop.state.pose(), hop.onwards->motion.curve.arcs())) {
      rest += lattice.cost_of(hop.state, *hop.onwards);
    } else {
      return i;
    }
    if (!rest.finite()) return i;
    hop.rest = rest;
  }
  return 0;
}

// No point of the outline moves more than a cell from one pose to the next, so they draw the sweep.
void LatticeRoute::draw(const Lattice& lattice, Pose start, const Axes& axes,
                        Trajectory& trajectory) const {
  const double radius = std::max(lattice.outline().radius(), 4.0);
  const auto add = [&](Pose pose, Gear gear) {
    pose = axes.to_world(pose);
    if (std::abs(pose.yaw) > std::numbers::pi) pose.yaw = wrapped(pose.yaw);
    trajectory.extend_to(pose, gear);
  };
  const auto add_arcs = [&](Pose pose, std::span<const Arc> arcs) {
    for (const Arc arc : arcs) {
      const int parts = static_cast<int>(arc.sweep(radius) * (1 + 1e-6)) + 1;
      const Pose end = after(pose, arc);
      const Point span = end.position() - pose.position();
      for (int i = 1; i < parts; ++i) {
        const double part = static_cast<double>(i) / parts;
        add(arc.turn == 0 ? Pose{pose.x + span.x * part, pose.y + span.y * part, pose.yaw}
                          : after(pose, arc, part),
            arc.gear());
      }
      add(pose = end, arc.gear());
    }
  };
  add_arcs(start, entry.way.arcs());
  for (const Hop& hop : hops) {
    add_arcs(hop.state.pose(),
             hop.onwards != nullptr ? hop.onwards->motion.curve.arcs() : exit.way.arcs());
  }
}

}  // namespace veer::lattice
