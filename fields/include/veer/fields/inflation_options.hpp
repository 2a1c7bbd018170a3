#pragma once

namespace veer {

/// The margin around lethal cells. Distances are in map units, between cell centres.
struct InflationOptions {
  double robot_radius = 0;  ///< Cells this near a lethal one become kInscribed.
  double radius = 0;        ///< Cells further away than this get no cost.
  double decay = 3;         ///< The rate, for each map unit, at which the cost falls off.
};

}  // namespace veer
