#pragma once

#include <veer/fields/laser_map.hpp>

namespace veer::mapping {

// Is told of each public call that has changed a LaserMap.
class MapListener {
 public:
  virtual ~MapListener() = default;

  virtual void on_prior(const Grid& prior) = 0;
  // Null if the mask was removed.
  virtual void on_keep_out(const Grid* mask) = 0;
  virtual void on_growth(Box box) = 0;
  virtual void on_forget() = 0;
  virtual void on_scan(const LaserScan& scan, Pose pose) = 0;
};

// `listener` must last for as long as the map is used.
void listen_to(LaserMap& map, MapListener& listener);

}  // namespace veer::mapping
