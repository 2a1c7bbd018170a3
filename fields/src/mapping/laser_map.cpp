#include <veer/fields/laser_map.hpp>

#include "fields/mapping/layers.hpp"
#include "fields/mapping/map_listener.hpp"

namespace veer {

class LaserMap::Layers : public mapping::Layers {
 public:
  using mapping::Layers::Layers;

  mapping::MapListener* listener = nullptr;
};

struct LaserMapAccess {
  static LaserMap::Layers& layers(const LaserMap& map) { return *map.layers_; }
};

mapping::Layers& mapping::layers_of(LaserMap& map) { return LaserMapAccess::layers(map); }
const mapping::Layers& mapping::layers_of(const LaserMap& map) {
  return LaserMapAccess::layers(map);
}

void mapping::listen_to(LaserMap& map, MapListener& listener) {
  LaserMapAccess::layers(map).listener = &listener;
}

LaserMap::LaserMap(const Grid& prior, const LaserMapOptions& options, const Footprint& body)
    : layers_(std::make_unique<Layers>(prior, options, body)) {}
LaserMap::LaserMap(LaserMap&&) noexcept = default;
LaserMap& LaserMap::operator=(LaserMap&&) noexcept = default;
LaserMap::~LaserMap() = default;

bool LaserMap::integrate(const LaserScan& scan, Pose pose) {
  const bool is_usable = layers_->integrate(scan, pose);
  if (layers_->listener != nullptr) layers_->listener->on_scan(scan, pose);
  return is_usable;
}

void LaserMap::forget_obstacles() {
  layers_->forget_obstacles();
  if (layers_->listener != nullptr) layers_->listener->on_forget();
}

void LaserMap::set_prior(const Grid& prior) {
  layers_->set_prior(prior);
  if (layers_->listener != nullptr) layers_->listener->on_prior(prior);
}

void LaserMap::set_keep_out(const Grid& mask) {
  layers_->set_keep_out(&mask);
  if (layers_->listener != nullptr) layers_->listener->on_keep_out(&mask);
}

void LaserMap::clear_keep_out() {
  layers_->set_keep_out(nullptr);
  if (layers_->listener != nullptr) layers_->listener->on_keep_out(nullptr);
}

Offset LaserMap::grow(Box box) {
  const Box before = grid().bounds();
  const Offset moved = layers_->grow(box);
  if (layers_->listener != nullptr && grid().bounds() != before) layers_->listener->on_growth(box);
  return moved;
}

const Grid& LaserMap::grid() const { return layers_->grid(); }
std::span<const Point> LaserMap::returns() const { return layers_->returns(); }

}  // namespace veer
