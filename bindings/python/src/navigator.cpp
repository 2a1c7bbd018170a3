#include <deque>

#include <veer/config/recording.hpp>
#include <veer/core/error.hpp>
#include <veer/planners/navigator.hpp>

#include "config/scenario/robot_query.hpp"
#include "custom_planner.hpp"
#include "module.hpp"
#include "shared_grid.hpp"

namespace veer::python {
namespace {

struct SharedNavigator {
  Navigator navigator;
  Turns turns{};
};

template <class Value = double>
Value field(py::handle record, const char* name) {
  try {
    return record.attr(name).cast<Value>();
  } catch (const py::cast_error&) {
    throw py::type_error(py::str("{} cannot be {!r}").format(name, record.attr(name)));
  }
}

// Copies of one step's data, since Python may change its own while the step runs.
class Readings {
 public:
  LaserScan scan(py::handle given) {
    return {.time = field(given, "time"),
            .angle_min = field(given, "angle_min"),
            .angle_increment = field(given, "angle_increment"),
            .range_min = field(given, "range_min"),
            .range_max = field(given, "range_max"),
            .ranges = numbers_.emplace_back(copy_of(ArrayOf<float>(given.attr("ranges")))),
            .mount = field<Pose>(given, "mount"),
            .time_increment = field(given, "time_increment"),
            .sensor = names_.emplace_back(field<std::string>(given, "sensor"))};
  }

  PointCloud cloud(py::handle given) {
    const ArrayOf<float> points(given.attr("points"));
    if (points.size() != 0 && (points.ndim() != 2 || points.shape(1) != 3)) {
      throw Error("a cloud's points must be N × 3");
    }
    const std::span<const float> copy = numbers_.emplace_back(copy_of(points));
    return {.time = field(given, "time"),
            .points = copy,
            .mount = std::bit_cast<Mount>(field<std::array<double, 6>>(given, "mount")),
            .range_min = field(given, "range_min"),
            .range_max = field(given, "range_max"),
            .field_of_view = field(given, "field_of_view"),
            .sensor = names_.emplace_back(field<std::string>(given, "sensor"))};
  }

 private:
  std::deque<std::vector<float>> numbers_;
  std::deque<std::string> names_;
};

Track track_from(py::handle given) {
  return {field<std::uint32_t>(given, "id"), field<Point>(given, "position"),
          field<Point>(given, "velocity"),   field(given, "radius"),
          field(given, "position_sigma"),    field(given, "velocity_sigma"),
          field(given, "unseen_for")};
}

Waypoint waypoint_from(py::handle given) {
  return {field<Point>(given, "position"), field<std::optional<double>>(given, "heading"),
          field(given, "wait"), field<std::optional<double>>(given, "tolerance")};
}

template <class Convert>
auto each_of(const py::iterable& given, Convert convert) {
  std::vector<decltype(convert(given))> all;
  for (const py::handle item : given) all.push_back(convert(item));
  return all;
}

py::tuple step_navigator(Navigator& navigator, double time, Pose pose,
                         std::array<double, 3> velocity, const py::iterable& scans,
                         const py::iterable& clouds, std::optional<Pose> odometry,
                         const py::iterable& tracks) {
  Readings readings;
  const auto own_scans = each_of(scans, [&](py::handle scan) { return readings.scan(scan); });
  const auto own_clouds = each_of(clouds, [&](py::handle cloud) { return readings.cloud(cloud); });
  const auto own_tracks = each_of(tracks, track_from);
  const DriveCommand command = without_gil([&] {
    return navigator.step({.time = time,
                           .pose = pose,
                           .velocity = {velocity[0], velocity[1]},
                           .scans = own_scans,
                           .clouds = own_clouds,
                           .odometry = odometry,
                           .tracks = own_tracks,
                           .lateral_velocity = velocity[2]});
  });
  return py::make_tuple(command.velocity().linear, command.velocity().angular,
                        command.lateral_velocity(), command.steering_angle(),
                        name_of(command.status()), name_of(command.reason()));
}

py::list tracks_of(Navigator& navigator) {
  py::list tracks;
  for (const Track& track : navigator.tracks()) {
    tracks.append(py::make_tuple(track.id, track.position, track.velocity, track.radius,
                                 track.position_sigma, track.velocity_sigma, track.unseen_for));
  }
  return tracks;
}

// A method that has the navigator to itself.
template <class Result, class... Arguments>
auto in_turn(Result (*use)(Navigator&, Arguments...)) {
  return [use](SharedNavigator& shared, Arguments... arguments) {
    const Turns::Turn turn(shared.turns, Use::kSole);
    return use(shared.navigator, arguments...);
  };
}

std::shared_ptr<SharedNavigator> make_navigator(SharedGrid& prior,
                                                const std::optional<std::filesystem::path>& file,
                                                const Settings& settings, std::size_t robot,
                                                double recorded_seconds, const py::dict& custom) {
  NavigatorOptions options = read_robot_query(file, parse_overrides(settings), robot);
  options.recorder.seconds = recorded_seconds;
  const Registry registry = registry_with(custom);
  const auto make = [&](const Grid& grid, const PlannerOptions& planning) {
    return registry.make(options.planner, grid, planning);
  };
  return prior.read([&](const Grid& grid) {
    return std::make_shared<SharedNavigator>(
        SharedNavigator{without_gil([&] { return Navigator(grid, options, make); })});
  });
}

template <class Class>
void bind_orders(Class& type) {
  type.def("set_mission", in_turn(+[](Navigator& navigator, const py::iterable& waypoints) {
             navigator.set_mission(each_of(waypoints, waypoint_from));
           }));
  type.def("cancel", in_turn(+[](Navigator& navigator) { navigator.cancel(); }));
  type.def("set_speed_limit",
           in_turn(+[](Navigator& navigator, double speed) { navigator.set_speed_limit(speed); }));
  type.def("set_footprint", in_turn(+[](Navigator& navigator, const Settings& settings) {
             navigator.set_footprint(read_robot_query({}, parse_overrides(settings)).footprint);
           }));
  type.def("set_prior", in_turn(+[](Navigator& navigator, SharedGrid& prior) {
             prior.read([&](const Grid& grid) { navigator.map().set_prior(grid); });
           }));
  type.def("set_keep_out", in_turn(+[](Navigator& navigator, SharedGrid* mask) {
             if (mask == nullptr) return navigator.map().clear_keep_out();
             mask->read([&](const Grid& grid) { navigator.map().set_keep_out(grid); });
           }));
  type.def("set_speed_zones", in_turn(+[](Navigator& navigator, SharedGrid* mask, double base,
                                          double multiplier, bool percent) {
             if (mask == nullptr) return navigator.clear_speed_zones();
             const SpeedZoneOptions options{base, multiplier, percent};
             mask->read([&](const Grid& grid) { navigator.set_speed_zones(grid, options); });
           }));
}

template <class Class>
void bind_views(Class& type) {
  type.def("route", in_turn(+[](Navigator& navigator) { return rows_of(navigator.route()); }));
  type.def("trajectory",
           in_turn(+[](Navigator& navigator) { return rows_of(navigator.trajectory()); }));
  type.def("tracks", in_turn(tracks_of));
  type.def("waypoints_reached",
           in_turn(+[](Navigator& navigator) { return navigator.waypoints_reached(); }));
  type.def("grid", in_turn(+[](Navigator& navigator, bool inflated) {
             return shared_copy(inflated ? navigator.costmap() : navigator.map().grid());
           }));
  type.def("warnings", in_turn(+[](Navigator& navigator) {
             return std::vector(navigator.warnings().begin(), navigator.warnings().end());
           }));
  type.def("save_recording", in_turn(+[](Navigator& navigator, const std::filesystem::path& file) {
             std::string bytes;
             navigator.copy_recording(bytes);
             without_gil([&] { save_recording(bytes, file); });
           }));
}

}  // namespace

void bind_navigator(py::module_& module) {
  auto type = made_class<SharedNavigator>(module, "Navigator");
  type.def("step", in_turn(step_navigator));
  bind_orders(type);
  bind_views(type);
  module.def("make_navigator", make_navigator);
}

}  // namespace veer::python
