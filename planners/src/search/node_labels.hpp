#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include <veer/core/cost.hpp>

namespace veer {

// What a search knows of the numbered nodes of a graph. Labels of earlier searches need no
// clearing.
class NodeLabels {
 public:
  using Node = std::uint32_t;

  void reserve(std::size_t nodes) { labels_.reserve(nodes); }
  // Forgets every label.
  void restart(std::size_t nodes) {
    if (++search_ == 0) {
      labels_.clear();
      ++search_;
    }
    labels_.resize(nodes);
  }

  // Infinite if the node has not been reached.
  [[nodiscard]] Cost cost(Node node) const {
    return labels_[node].search == search_ ? labels_[node].cost : Cost::infinite();
  }
  // Labels `node` if that makes it cheaper, and returns whether it did. A root is its own parent.
  bool improve(Node node, Cost cost_to_it, Node parent) {
    if (!(cost_to_it < cost(node))) return false;
    labels_[node] = {cost_to_it, parent, search_, false};
    return true;
  }
  // False if it was closed already.
  bool close(Node node) {
    const bool was_open = !labels_[node].closed;
    labels_[node].closed = true;
    return was_open;
  }

  // Calls `visit(Node)` for `node` and each before it, back to its root.
  template <class Visit>
  void trace_back(Node node, Visit&& visit) const {
    for (visit(node); labels_[node].parent != node; visit(node)) node = labels_[node].parent;
  }

 private:
  struct Label {
    Cost cost;
    Node parent = 0;
    std::uint16_t search = 0;
    bool closed = false;
  };

  std::vector<Label> labels_;
  std::uint16_t search_ = 0;
};

}  // namespace veer
