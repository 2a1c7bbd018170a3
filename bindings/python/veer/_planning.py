"""Routes of cells, and trajectories of poses."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._custom import REGISTERED
from ._grid import Grid, handle_of
from ._values import Cell, Pose, assignments


class Planner:
    """Finds routes on one grid, and follows that grid's changes by itself."""

    __slots__ = ("_planner",)

    def __init__(self, name: str, grid: Grid, **options: Any) -> None:
        """The same as make_planner()."""
        settings = assignments({"name": name, "provisional": False, **options}, "planner")
        self._planner = _core.make_planner(handle_of(grid), settings, REGISTERED)

    def plan(
        self,
        start: Cell,
        goal: Cell,
        *,
        other_goals: Sequence[Cell] = (),
        heading: tuple[int, int] | None = None,
        time: float | None = None,
        expansions: int | None = None,
    ) -> _core.Plan:
        """Catches up with the grid, and answers. Other threads run meanwhile.

        Having no route is an answer, and raises nothing. With a budget of `time` in seconds, or of
        `expansions`, the status may be "pending": ask again to go on. `heading` is the unit step
        that the vehicle faces, for `costs.turn_penalty`.
        """
        return self._planner.plan(start, goal, other_goals, heading, time, expansions)


def make_planner(name: str, grid: Grid, **options: Any) -> Planner:
    """Makes one of planners() for `grid`. "auto" is the one to start with.

    The options are `costs`, `seed`, and the keys of a scenario's `planner`, as in
    `make_planner("astar", grid, heuristic_weight=2, costs={"moves": "four"})`.
    """
    return Planner(name, grid, **options)


def planners() -> dict[str, str]:
    """The name of each planner, with a line about it."""
    return _core.planners(REGISTERED) | {name: own.line for name, own in REGISTERED.items()}


@dataclass(frozen=True, eq=False)
class PosePlan:
    """A PosePlanner's answer. It is true if it has a trajectory."""

    status: str
    reason: str
    poses: NDArray[np.float64] = field(repr=False)
    """N × 3 of x, y and yaw, at most a cell apart."""
    gears: list[str] = field(repr=False)
    """How each pose is reached: "forward", "reverse", "spin" or "sideways"."""
    cost: float
    length: float
    bound: float
    """The cost is at most this many times the least."""
    improvable: bool
    """Whether asking again may lower the cost or the bound."""
    expansions: int

    def __bool__(self) -> bool:
        return self.status == "found"


class PosePlanner:
    """Finds trajectories that a body can drive, and follows its grid's changes by itself."""

    __slots__ = ("_planner",)

    def __init__(
        self,
        grid: Grid,
        *,
        footprint: dict[str, Any],
        model: str = "differential",
        limits: dict[str, float] | None = None,
        costs: dict[str, Any] | None = None,
        margin: float = 0.0,
        reverse_weight: float = 2.0,
        gear_change: float = 0.5,
        capacity: int = 1 << 20,
    ) -> None:
        """The first four are as in a scenario. `margin` is the least gap to an obstacle's cell.

        Reversing costs `reverse_weight` times its length, and a change of gear `gear_change`. A
        search gives up once it holds `capacity` states.
        """
        agent = {"footprint": footprint, "model": model, "limits": limits, "costs": costs}
        settings = assignments(agent | {"navigator.safety_margin": margin}, "agent")
        settings += assignments({"capacity": capacity}, "planner")
        self._planner = _core.make_pose_planner(
            handle_of(grid), settings, reverse_weight, gear_change
        )

    def plan(
        self,
        start: Pose,
        goal: Pose,
        *,
        tolerance: float = 0.0,
        heading_tolerance: float = 0.0,
        time: float | None = None,
        expansions: int | None = None,
    ) -> PosePlan:
        """Finds a first trajectory between two poses of the world, or improves the last one."""
        answer = self._planner.plan(start, goal, tolerance, heading_tolerance, time, expansions)
        return PosePlan(*answer)
