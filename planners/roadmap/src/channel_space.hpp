#pragma once

#include <algorithm>
#include <vector>

#include <veer/planners/options.hpp>

#include "mesh.hpp"
#include "planners/search/heap_queue.hpp"
#include "search/node_labels.hpp"

namespace veer {

// What can be seen down a channel of triangles from the last place where a line through it bent.
struct ChannelView {
  Vertex apex;
  Vertex left;
  Vertex right;
  Cost cost;  // To the apex.

  [[nodiscard]] ChannelView through(const Gap& gap, const StepCosts& steps) const {
    if (const Vertex* bend = hides_left(gap.right)   ? &left
                             : hides_right(gap.left) ? &right
                                                     : nullptr) {
      return {*bend, gap.left, gap.right, cost + steps.lower_bound(*bend - apex)};
    }
    return {apex, hides_left(gap.left) ? left : gap.left,
            hides_right(gap.right) ? right : gap.right, cost};
  }

  [[nodiscard]] Cost cost_to(Vertex point, const StepCosts& steps) const {
    const Vertex by = hides_left(point) ? left : hides_right(point) ? right : apex;
    return cost + steps.lower_bound(by - apex) + steps.lower_bound(point - by);
  }

  [[nodiscard]] bool hides_left(Vertex point) const { return leftness(apex, left, point) > 0; }
  [[nodiscard]] bool hides_right(Vertex point) const { return leftness(apex, right, point) < 0; }
};

// The roadmap as a state space: a state is a gap just passed. Costs are in sixths, like vertices.
struct ChannelSpace {
  const StepCosts& steps;
  const Mesh& mesh;
  NodeLabels& labels;
  std::vector<ChannelView>& views;  // For each gap that has a label.
  RoadmapNodes nodes;
  Vertex goal;
  Face goal_face;

  [[nodiscard]] Vertex node_of(const Gap& gap) const {
    if (gap.to == goal_face) return goal;
    if (nodes == RoadmapNodes::kMidpoints) {
      return {(gap.left.x + gap.right.x) / 2, (gap.left.y + gap.right.y) / 2};
    }
    const Triangle& corners = mesh.triangle(gap.to);
    return {(corners[0].x + corners[1].x + corners[2].x) / 3,
            (corners[0].y + corners[1].y + corners[2].y) / 3};
  }

  bool close(GapId id) { return labels.close(id); }
  [[nodiscard]] Cell cell_of(GapId id) const { return node_of(mesh.gap(id)).cell(); }
  [[nodiscard]] bool is_goal(GapId id) const { return mesh.gap(id).to == goal_face; }

  void start(Cell cell, HeapQueue<GapId>& open) {
    labels.restart(mesh.gap_count());
    views.resize(mesh.gap_count());
    mesh.for_each_exit(mesh.face_at(cell), [&](GapId id, const Gap& gap) {
      reach(id, gap, {Vertex::centre_of(cell), gap.left, gap.right, Cost{}}, id, open);
    });
  }

  void expand(GapId id, HeapQueue<GapId>& open) {
    const Gap& entry = mesh.gap(id);
    mesh.for_each_exit(entry.to, [&](GapId next, const Gap& exit) {
      if (exit.to != entry.from) reach(next, exit, views[id].through(exit, steps), id, open);
    });
  }

  void reach(GapId id, const Gap& gap, const ChannelView& view, GapId parent,
             HeapQueue<GapId>& open) {
    const Vertex node = node_of(gap);
    // Costs must rise along a channel, or reopening a node could make it its own ancestor.
    const Cost least = parent == id ? Cost{} : labels.cost(parent) + Cost(1);
    const Cost cost = std::max(view.cost_to(node, steps), least);
    if (!labels.improve(id, cost, parent)) return;
    views[id] = view;
    open.push(cost + steps.lower_bound(goal - node), id);
  }
};

}  // namespace veer
