// A* from Boost.Graph on a compressed sparse graph with weights in doubles and the octile
// heuristic. It shares no code with Veer's searches, so it also serves to check their answers.

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <numbers>
#include <utility>
#include <vector>

#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/range/iterator_range.hpp>

#include "tests/bench/planners/contender.hpp"

namespace veer::bench {
namespace {

using Vertex = std::uint32_t;
using Graph =
    boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                       boost::no_property, Vertex, std::uint32_t>;

constexpr double kClosed = std::numeric_limits<double>::infinity();

Cell cell_of(Vertex vertex, int width) {
  return {static_cast<int>(vertex) % width, static_cast<int>(vertex) / width};
}

struct OctileTo : boost::astar_heuristic<Graph, double> {
  Cell goal;
  int width;

  double operator()(Vertex vertex) const {
    const Offset span = cell_of(vertex, width) - goal;
    const int dx = std::abs(span.dx);
    const int dy = std::abs(span.dy);
    return std::max(dx, dy) + (std::numbers::sqrt2 - 1) * std::min(dx, dy);
  }
};

// Throwing from a visitor is how Boost's searches are stopped.
struct SearchOver {};

struct EndOfSearch : boost::default_astar_visitor {
  Vertex goal;
  const double* distances;

  void examine_vertex(Vertex vertex, const Graph& /*graph*/) const {
    if (vertex == goal || distances[vertex] == kClosed) throw SearchOver{};
  }
};

class BoostContender final : public Contender {
 public:
  // A map that will change keeps its closed edges, with infinite weights.
  BoostContender(const Grid& map, MapWill will)
      : bounds_(map.bounds()),
        costs_(map.cells().begin(), map.cells().end()),
        parents_(costs_.size()),
        distances_(costs_.size()),
        ranks_(costs_.size()),
        colours_(costs_.size()) {
    std::vector<std::pair<Vertex, Vertex>> edges;
    for_each_cell(bounds_, [&](Cell from) {
      for_each_cell(Box::around(from, 1).clipped(bounds_), [&](Cell to) {
        if (to == from || (will == MapWill::kStay && weight(from, to) == kClosed)) return;
        edges.emplace_back(vertex_at(from), vertex_at(to));
        weights_.push_back(weight(from, to));
      });
    });
    graph_ = Graph(boost::edges_are_sorted, edges.begin(), edges.end(),
                   static_cast<Vertex>(costs_.size()));
  }

  void write(std::span<const Change> changes) override {
    for (const Change& change : changes) set(change.cell, change.after);
  }
  void write_row(Cell first, std::span<const CellCost> costs) override {
    for (const CellCost cost : costs) {
      set(first, cost);
      ++first.x;
    }
  }

  Answer plan(Cell start, Cell goal) override {
    const Vertex source = vertex_at(start);
    const Vertex target = vertex_at(goal);
    try {
      boost::astar_search(graph_, source, OctileTo{{}, goal, bounds_.width()},
                          boost::visitor(EndOfSearch{{}, target, distances_.data()})
                              .weight_map(boost::make_iterator_property_map(
                                  weights_.data(), get(boost::edge_index, graph_)))
                              .distance_inf(kClosed)
                              .distance_map(distances_.data())
                              .predecessor_map(parents_.data())
                              .rank_map(ranks_.data())
                              .color_map(colours_.data()));
    } catch (const SearchOver&) {
    }
    changed_ = false;
    backwards_.clear();
    if (distances_[target] == kClosed) return std::nullopt;
    for (Vertex at = target; at != source; at = parents_[at]) backwards_.push_back(cell(at));
    backwards_.push_back(start);
    return distances_[target];
  }

  // Searches again only if the rest of the route is blocked.
  Answer plan_on(Cell start, Cell goal) override {
    backwards_.pop_back();
    const auto closed = [&](Cell to, Cell from) { return weight(from, to) == kClosed; };
    if (std::exchange(changed_, false) &&
        std::ranges::adjacent_find(backwards_, closed) != backwards_.end()) {
      return plan(start, goal);
    }
    return distances_[vertex_at(goal)] - distances_[vertex_at(start)];
  }

  [[nodiscard]] Cell next_cell() const override { return backwards_.end()[-2]; }
  [[nodiscard]] Path route() const override {
    Path path;
    std::for_each(backwards_.rbegin(), backwards_.rend(), [&](Cell at) { path.extend_to(at); });
    return path;
  }

 private:
  [[nodiscard]] Vertex vertex_at(Cell at) const { return at.y * bounds_.width() + at.x; }
  [[nodiscard]] Cell cell(Vertex vertex) const { return cell_of(vertex, bounds_.width()); }

  [[nodiscard]] double weight(Cell from, Cell to) const {
    for (const Cell touched : {from, to, Cell{from.x, to.y}, Cell{to.x, from.y}}) {
      if (costs_[vertex_at(touched)] >= kInscribed) return kClosed;
    }
    const double length = from.x != to.x && from.y != to.y ? std::numbers::sqrt2 : 1;
    return length * (1 + 2.0 * costs_[vertex_at(to)] / kMaxGraded);
  }

  void set(Cell changed, CellCost cost) {
    if (std::exchange(costs_[vertex_at(changed)], cost) == cost) return;
    changed_ = true;
    for_each_cell(Box::around(changed, 1).clipped(bounds_), [&](Cell from) {
      for (const auto edge : boost::make_iterator_range(out_edges(vertex_at(from), graph_))) {
        weights_[edge.idx] = weight(from, cell(target(edge, graph_)));
      }
    });
  }

  Box bounds_;
  std::vector<CellCost> costs_;
  Graph graph_;
  std::vector<double> weights_;
  std::vector<Vertex> parents_;
  std::vector<double> distances_;
  std::vector<double> ranks_;
  std::vector<boost::default_color_type> colours_;
  std::vector<Cell> backwards_;
  bool changed_ = false;
};

}  // namespace

MakeContender boost_contender() {
  return [](const Grid& map, MapWill will) { return std::make_unique<BoostContender>(map, will); };
}

}  // namespace veer::bench
