#!/usr/bin/env bash
# Build veer_ros, and test it against the ROS 2 that is sourced. With `bench`, time the plugin beside NavFn.
source scripts/common.sh

if [[ -z ${AMENT_PREFIX_PATH:-} ]] || ! command -v colcon >/dev/null; then
  echo "skipped: no ROS 2 is sourced"
  exit
fi

# A real robot on the network must never hear these commands, so all runs with only a loopback.
if [[ -z ${VEER_IS_ISOLATED:-} ]]; then
  need_build_packages
  need libgtest-dev iproute2
  as_root=()
  ((EUID == 0)) || as_root=(--map-root-user)
  VEER_IS_ISOLATED=1 exec unshare --net "${as_root[@]}" bash "$0" "$@"
fi
ip link set lo up multicast off
export ROS_AUTOMATIC_DISCOVERY_RANGE=LOCALHOST ROS_LOG_DIR=$PWD/build/ros/log
unset ROS_STATIC_PEERS ROS_DISCOVERY_SERVER CYCLONEDDS_URI

colcon --log-base build/ros/log build --base-paths bindings/ros2 --build-base build/ros/build \
  --install-base build/ros/install --cmake-args -DVEER_ROS_TESTS=ON -DVEER_STRICT=ON >&2
set +u
# shellcheck source=/dev/null
source build/ros/install/local_setup.bash
if [[ ${1:-} == bench ]]; then
  build/ros/build/veer_ros/tests/plugin_bench
else
  build/ros/build/veer_ros/tests/ros_test "$@"
fi
