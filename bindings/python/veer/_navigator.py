"""From laser scans to wheel speeds. Everything is in metres, seconds and radians."""

import math
from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._custom import REGISTERED
from ._grid import Grid, handle_of
from ._values import File, Point, Pose, assignments, warn_of


@dataclass
class LaserScan:
    """One sweep of a planar lidar, laid out like a ROS LaserScan."""

    time: float
    ranges: ArrayLike
    """NaN is invalid, inf is no return, and -inf is too close to measure."""
    _: KW_ONLY
    angle_min: float
    angle_increment: float
    range_min: float = 0.0
    range_max: float = math.inf
    time_increment: float = 0.0
    mount: Pose = (0, 0, 0)
    sensor: str = ""
    """Its name among the Navigator's `sensors`."""


@dataclass
class PointCloud:
    """One frame of a depth camera or a 3D lidar."""

    time: float
    points: ArrayLike
    """N × 3, in the sensor's frame."""
    _: KW_ONLY
    mount: tuple[float, float, float, float, float, float] = (0, 0, 0, 0, 0, 0)
    """x, y, z, roll, pitch and yaw."""
    range_min: float = 0.0
    range_max: float = math.inf
    field_of_view: float = 0.0
    """For a cloud with no floor: the angle within which a direction with no point is clear."""
    sensor: str = ""


class Track(NamedTuple):
    """Something that moves, as a disc in the map's frame."""

    id: int
    position: Point
    velocity: Point
    radius: float = 0.3
    position_sigma: float = 0.05
    velocity_sigma: float = 0.2
    unseen_for: float = 0.0


class Waypoint(NamedTuple):
    """A place of a mission. One with no heading and no wait is passed at speed."""

    position: Point
    heading: float | None = None
    wait: float = 0.0
    tolerance: float | None = None


class Command(NamedTuple):
    """The result of one step. Send it to the wheels, whatever the status."""

    linear: float
    angular: float
    lateral: float
    steering_angle: float
    status: str
    """One of idle, planning, driving, recovering, arrived, no_route, stuck and stopped."""
    reason: str


class Navigator:
    """Drives a robot to a goal: it senses, tracks, maps, routes, controls and guards."""

    __slots__ = ("_navigator",)

    def __init__(
        self,
        prior: Grid,
        scenario: File | None = None,
        *,
        robot: int = 0,
        record_seconds: float = 0.0,
        **options: Any,
    ) -> None:
        """Copies `prior`. Fill that with UNKNOWN to start from nothing.

        The options are the keys of a scenario's `agent`, and its `planner`, `costs`, `inflation`
        and `seed`, as in `Navigator(grid, footprint={"radius": 0.3}, limits={"speed": 1})`. Each
        replaces that key of `scenario`, whose robot number `robot` gives the rest.
        """
        settings = assignments(options, "agent")
        self._navigator = _core.make_navigator(
            handle_of(prior), scenario, settings, robot, record_seconds, REGISTERED
        )
        warn_of(self._navigator.warnings())

    def set_goal(self, goal: Point, heading: float | None = None) -> None:
        """Replaces the goal. With a heading, the robot turns to it on arrival."""
        self.set_mission([Waypoint(goal, heading)])

    def set_mission(self, waypoints: Iterable[Waypoint | Point]) -> None:
        """Replaces the goal by places to visit in order."""
        places = [place if isinstance(place, Waypoint) else Waypoint(place) for place in waypoints]
        self._navigator.set_mission(places)

    def cancel(self) -> None:
        """Drops the goal, so that the robot brakes."""
        self._navigator.cancel()

    def step(
        self,
        time: float,
        pose: Pose,
        velocity: tuple[float, float] = (0, 0),
        scans: LaserScan | Iterable[LaserScan] = (),
        *,
        clouds: Iterable[PointCloud] = (),
        odometry: Pose | None = None,
        tracks: Iterable[Track] = (),
        lateral_velocity: float = 0.0,
    ) -> Command:
        """Call it once each period, with the newest data of each sensor.

        `velocity` is the speed and the turn rate. `odometry` is the pose in a frame that is never
        corrected, and `tracks` are those of your own perception.
        """
        linear, angular = velocity
        twist = linear, angular, lateral_velocity
        all_scans = [scans] if isinstance(scans, LaserScan) else scans
        command = self._navigator.step(time, pose, twist, all_scans, clouds, odometry, tracks)
        return Command(*command)

    def set_speed_limit(self, speed: float) -> None:
        """0 pauses the robot, and inf lifts the limit."""
        self._navigator.set_speed_limit(speed)

    def set_speed_zones(
        self, mask: Grid | None, *, base: float = 0, multiplier: float = 1, percent: bool = True
    ) -> None:
        """Limits the speed by place, as a scenario's `speed_zones` does. None lifts them."""
        zones = None if mask is None else handle_of(mask)
        self._navigator.set_speed_zones(zones, base, multiplier, percent)

    def set_footprint(self, **footprint: Any) -> None:
        """Replaces the outline: `radius`, or `length` and `width`, or `polygon`."""
        self._navigator.set_footprint(assignments({"footprint": footprint}, "agent"))

    def set_prior(self, prior: Grid) -> None:
        """Replaces the known map by a copy of `prior`, and keeps what the sensors have seen."""
        self._navigator.set_prior(handle_of(prior))

    def set_keep_out(self, mask: Grid | None) -> None:
        """Makes the mask's lethal cells walls that no scan erases. None lifts them."""
        self._navigator.set_keep_out(None if mask is None else handle_of(mask))

    @property
    def route(self) -> NDArray[np.float64]:
        """What is left of the route, as N × 2 points of the world."""
        return self._navigator.route()

    @property
    def trajectory(self) -> NDArray[np.float64]:
        """Where the last step meant the robot to go in the next seconds, as N × 3 poses."""
        return self._navigator.trajectory()

    @property
    def tracks(self) -> list[Track]:
        """What moves, as of the last step."""
        return [Track(*track) for track in self._navigator.tracks()]

    @property
    def waypoints_reached(self) -> int:
        """How many of the mission's places the robot is done with."""
        return self._navigator.waypoints_reached()

    def copy_map(self, *, inflated: bool = False) -> Grid:
        """A copy of the obstacles that it knows, or of the costs that it plans on."""
        return Grid._around(self._navigator.grid(inflated))

    def save_recording(self, file: File) -> None:
        """Writes the last `record_seconds`, for `veer replay`."""
        self._navigator.save_recording(file)
