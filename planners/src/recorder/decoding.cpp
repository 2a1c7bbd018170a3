#include "recorder/decoding.hpp"

#include <utility>

#include "core/plane.hpp"
#include "pose/pose_call.hpp"

namespace veer::recording {

Grid Decoder::take_grid() {
  const auto size = take<Cell>();
  GridOptions options;
  (*this)(options.resolution, options.origin);
  if (size.x <= 0 || size.y <= 0) throw Error("its grid has no cells");
  const std::uint64_t count = static_cast<std::uint64_t>(size.x) * size.y;
  const std::span cells(reinterpret_cast<const CellCost*>(take_bytes(count).data()), count);
  Grid grid(size.x, size.y, options);
  for (int y = 0; y < size.y; ++y)
    grid.set_row({0, y}, cells.subspan(grid.index_of({0, y}), size.x));
  if (left() > 0 && take<bool>()) {
    const std::string_view terrain = take_bytes(count);
    grid.set_terrain({terrain.begin(), terrain.end()});
  }
  return grid;
}

std::vector<float> Decoder::take_values(std::string_view& name) {
  const auto letters = take<std::uint32_t>();
  const std::uint64_t count = take<std::uint32_t>();
  name = take_bytes(letters);
  Decoder numbers(take_bytes(count * sizeof(float)));
  std::vector<float> values(count);
  for (float& value : values) numbers(value);
  return values;
}

Reading Decoder::take_scan() {
  LaserScan scan;
  (*this)(scan.time, scan.angle_min, scan.angle_increment, scan.range_min, scan.range_max,
          scan.time_increment, scan.mount);
  std::vector<float> ranges = take_values(scan.sensor);
  return {scan, std::move(ranges)};
}

Reading Decoder::take_cloud() {
  PointCloud cloud;
  Mount& mount = cloud.mount;
  (*this)(cloud.time, mount.x, mount.y, mount.z, mount.roll, mount.pitch, mount.yaw,
          cloud.range_min, cloud.range_max, cloud.field_of_view);
  cloud.stride = take<std::uint32_t>();
  std::vector<float> points = take_values(cloud.sensor);
  return {cloud, std::move(points)};
}

PlannerAnswer Decoder::take_answer() {
  PlannerAnswer answer;
  (*this)(answer.start, answer.goal, answer.outcome.status, answer.outcome.reason,
          answer.provisional);
  answer.outcome.cost = Cost(take<std::int64_t>());
  (*this)(answer.expansions);
  answer.corners = take_list<Cell>();
  if (answer.outcome.status > Status::kInvalid) throw Error("its status is not one of a planner's");
  if (answer.expansions < 0 || answer.expansions > std::int64_t{1} << 40)
    throw Error("its count of expansions makes no sense");
  return answer;
}

PoseAnswer Decoder::take_pose_answer() {
  PoseAnswer answer{take<Pose>()};
  PosePlanAccess::Verdict verdict{};
  (*this)(verdict.status, verdict.reason, verdict.cost, verdict.bound, verdict.improvable,
          verdict.expansions);
  if (verdict.status > Status::kInvalid) throw Error("its status is not one of a planner's");
  if (verdict.expansions < 0 || verdict.expansions > std::int64_t{1} << 40)
    throw Error("its count of expansions makes no sense");
  Trajectory& trajectory = PosePlanAccess::assign(answer.plan, verdict);
  for (const Pose pose : take_list<Pose>()) {
    const auto gear = take<Gear>();
    if (!is_finite(pose) || gear > Gear::kSideways) throw Error("its trajectory makes no sense");
    trajectory.extend_to(pose, gear);
  }
  if (answer.plan.found() == trajectory.empty())
    throw Error("its trajectory does not fit its status");
  return answer;
}

DriveCommand Decoder::take_command() {
  const DriveCommand command{take<Velocity>(), take<DriveStatus>(), take<DriveReason>(),
                             take_if_there(), take_if_there()};
  if (command.status() > DriveStatus::kStopped)
    throw Error("its status is not one of a navigator's");
  return command;
}

}  // namespace veer::recording
