#include <veer/fields/laser_map.hpp>

#include "fields/mapping/layers.hpp"

namespace veer {

class LaserMap::Layers : public mapping::Layers {
 public:
  using mapping::Layers::Layers;
};

struct LaserMapAccess {
  static mapping::Layers& layers(const LaserMap& map) { return *map.layers_; }
};

mapping::Layers& mapping::layers_of(LaserMap& map) { return LaserMapAccess::layers(map); }
const mapping::Layers& mapping::layers_of(const LaserMap& map) {
  return LaserMapAccess::layers(map);
}

LaserMap::LaserMap(const Grid& prior, const LaserMapOptions& options, const Footprint& body)
    : layers_(std::make_unique<Layers>(prior, options, body)) {}
LaserMap::LaserMap(LaserMap&&) noexcept = default;
LaserMap& LaserMap::operator=(LaserMap&&) noexcept = default;
LaserMap::~LaserMap() = default;

bool LaserMap::integrate(const LaserScan& scan, Pose pose) {
  return layers_->integrate(scan, pose);
}
void LaserMap::forget_obstacles() { layers_->forget_obstacles(); }
void LaserMap::set_prior(const Grid& prior) { layers_->set_prior(prior); }
void LaserMap::set_keep_out(const Grid& mask) { layers_->set_keep_out(&mask); }
void LaserMap::clear_keep_out() { layers_->set_keep_out(nullptr); }
Offset LaserMap::grow(Box box) { return layers_->grow(box); }
const Grid& LaserMap::grid() const { return layers_->grid(); }
std::span<const Point> LaserMap::returns() const { return layers_->returns(); }

}  // namespace veer
