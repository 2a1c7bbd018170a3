import math

import numpy as np
import pytest

import veer

ANGLES = np.linspace(-math.pi, math.pi, 360, endpoint=False)
POST, POST_RADIUS = np.array([3.0, 2.0]), 0.3


def scan_from(time, pose, **more):
    to_post = POST - pose[:2]
    along = to_post @ [np.cos(ANGLES + pose[2]), np.sin(ANGLES + pose[2])]
    square = POST_RADIUS**2 - to_post @ to_post + along**2
    ranges = np.where((square > 0) & (along > 0), along - np.sqrt(np.abs(square)), np.inf)
    return veer.LaserScan(time, ranges, angle_min=-math.pi, angle_increment=math.tau / 360, **more)


def floor():
    return veer.Grid(120, 80, resolution=0.05, fill=veer.UNKNOWN)


def test_drives_round_a_post_and_replays(tmp_path, program):
    navigator = veer.Navigator(
        floor(), footprint={"radius": 0.2}, limits={"speed": 1}, record_seconds=30
    )
    navigator.set_mission([(1.5, 2), veer.Waypoint((5, 2), heading=1)])
    pose, velocity = np.array([1.0, 2, 0]), (0, 0)
    for time in np.arange(0, 20, 0.05):
        command = navigator.step(time, pose, velocity, scan_from(time, pose))
        if command.status == "arrived":
            break
        velocity = command.linear, command.angular
        pose += 0.05 * np.array([math.cos(pose[2]), math.sin(pose[2]), 0]) * command.linear
        pose[2] += 0.05 * command.angular
        assert np.linalg.norm(pose[:2] - POST) > POST_RADIUS + 0.2
    assert navigator.waypoints_reached == 2 and pose == pytest.approx([5, 2, 1], abs=0.15)
    assert np.any(navigator.copy_map()[34:46, 54:66] == veer.LETHAL)
    navigator.save_recording(tmp_path / "drive.veerrec")
    program("replay", tmp_path / "drive.veerrec")


def test_stops_until_each_sensor_is_heard():
    sensors = [{"name": "front"}, {"name": "eye", "type": "depth_camera"}]
    navigator = veer.Navigator(floor(), sensors=sensors)
    navigator.set_goal((5, 2))
    pose = np.array([1.0, 2, 0])
    scan = scan_from(0, pose, sensor="front")
    assert navigator.step(0, pose, scans=scan).reason == "stale_scan"
    cloud = veer.PointCloud(0.05, [[1, 1, 0.5]], sensor="eye")
    walker = veer.Track(7, (4, 3.5), (0, 1))
    assert navigator.step(0.05, pose, scans=[scan], clouds=[cloud], tracks=[walker]).linear >= 0
    assert navigator.tracks == [walker] and navigator.route[-1] == pytest.approx([5, 2])


def test_takes_a_scenario_with_changes(examples):
    navigator = veer.Navigator(
        floor(), examples / "crowd.yaml", navigator={"scan_timeout": "never"}
    )
    navigator.set_goal((5, 2))
    assert navigator.step(0, (1, 2, 0)).status == "driving"
    with pytest.raises(veer.Error, match="agent.limits.speed"):
        veer.Navigator(floor(), limits={"speed": -1})
