#pragma once

#include <memory>

#include <veer/core/grid.hpp>
#include <veer/fields/inflation_options.hpp>

namespace veer {

/// A copy of a grid with a margin of cost around each lethal cell, kept current from its journal.
///
/// At a distance d from the nearest lethal cell the margin is kInscribed up to `robot_radius`, then
/// 252 × exp(−`decay` × (d − `robot_radius`)), out to `radius` rounded up to whole cells. A cell
/// keeps the higher of that and its own cost; an unknown cell changes only to kInscribed.
///
/// One thread at a time may use it. update() reads the source and writes grid().
class Inflation {
 public:
  /// Inflates all of `source`, which must outlive this object. Throws Error if an option is
  /// negative or not finite, or if the margin is over 4096 cells wide.
  Inflation(const Grid& source, const InflationOptions& options);
  Inflation(Inflation&&) noexcept;
  Inflation& operator=(Inflation&&) noexcept;
  ~Inflation();

  /// Catches up with the source, with work in proportion to what changed. The result is always that
  /// of inflating from scratch. Allocates only if the source's size, frame or layers changed.
  void update();

  /// The result as of the last update(), with the source's frame, terrain and altitude. Its journal
  /// holds only cells that differ. Its address stays the same, also when this object is moved.
  [[nodiscard]] const Grid& grid() const;

 private:
  class Layer;
  std::unique_ptr<Layer> layer_;
};

}  // namespace veer
