"""Planners that are written in Python."""

import abc
import inspect
import uuid
from collections.abc import Callable, Generator, Iterable
from typing import Any, ClassVar, NamedTuple, TypeAlias

from . import _core
from ._grid import Grid
from ._values import Cell, assignments

Route: TypeAlias = Iterable[Cell] | None
Search: TypeAlias = Generator[Cell, None, Route]


class Query(NamedTuple):
    """One question for a CustomPlanner. The start and a goal are open, and they differ."""

    start: Cell
    goal: Cell
    other_goals: list[Cell]
    """Further cells that will do. Empty unless the planner claims `several_goals`."""
    changed: list[Cell] | None
    """The cells whose cost changed since the last query began. None if any may have."""


class CustomPlanner(abc.ABC):
    """Derive from it, write search(), and call register_planner().

    The class attributes are what the planner claims, and check_planner() holds it to them. One
    object is made for each grid, with no arguments, and may keep what it learns between queries.
    """

    exact: ClassVar[bool] = False
    """Every route is a cheapest one."""
    complete: ClassVar[bool] = False
    """It finds a route whenever there is one."""
    incremental: ClassVar[bool] = False
    """After a change it repairs its last search."""
    several_goals: ClassVar[bool] = False
    """It takes Query.other_goals."""
    # These hold for any planner that takes its steps from steps_from() or steps_to().
    graded: ClassVar[bool] = True
    all_moves: ClassVar[bool] = True
    terrain: ClassVar[bool] = True
    altitude: ClassVar[bool] = True

    parameters: dict[str, float]
    """The scenario's `planner.parameters`."""
    seed: int
    """For random numbers, so that runs repeat."""
    _ground: _core.Ground

    @abc.abstractmethod
    def search(self, query: Query) -> Search | Route:
        """Returns the cells of a route, from the start to a goal, or None.

        Yield each cell as you expand it. That counts expansions, shows them in the replay, and lets
        a budget pause the search. It is dropped if the map or the query changes while it is paused.
        """

    @property
    def grid(self) -> Grid:
        """The map, to read."""
        return Grid._around(self._ground.grid())

    def steps_from(self, cell: Cell) -> list[tuple[Cell, float]]:
        """The cells that a legal step leads to, each with its cost in map units."""
        return self._ground.steps(cell, True)

    def steps_to(self, cell: Cell) -> list[tuple[Cell, float]]:
        """The cells that a legal step comes from, each with its cost in map units."""
        return self._ground.steps(cell, False)

    def lower_bound(self, start: Cell, end: Cell) -> float:
        """The cost with nothing in the way: a consistent heuristic."""
        return self._ground.lower_bound(start, end)


class _Bridge:
    """A registered class, as the library calls it."""

    def __init__(self, planner: type[CustomPlanner]) -> None:
        self.claims = planner
        self.line = (planner.__doc__ or "").strip().partition("\n")[0]

    @property
    def summary(self) -> str:
        """Stored runs are reused only for the same summary, and nobody can tell if code changed."""
        return str(uuid.uuid4())

    def make(
        self, ground: _core.Ground, parameters: dict[str, float], seed: int
    ) -> Callable[[list[Cell], list[Cell] | None], Search]:
        planner = self.claims.__new__(self.claims)
        planner._ground, planner.parameters, planner.seed = ground, parameters, seed
        self.claims.__init__(planner)

        def begin(ends: list[Cell], changed: list[Cell] | None) -> Search:
            answer: Any = planner.search(Query(ends[0], ends[1], ends[2:], changed))
            route: Route = (yield from answer) if inspect.isgenerator(answer) else answer
            return route

        return begin


REGISTERED: dict[str, _Bridge] = {}


def register_planner(name: str, planner: type[CustomPlanner]) -> None:
    """Lets make_planner(), scenarios and suites name it. It replaces one of yours of that name."""
    if not (isinstance(planner, type) and issubclass(planner, CustomPlanner)):
        raise TypeError(f"{planner!r} is not a class that derives from veer.CustomPlanner")
    bridge = _Bridge(planner)
    _core.planners({name: bridge})  # Refuses a built-in name, or a class that cannot be made.
    REGISTERED[name] = bridge


class Conformance(NamedTuple):
    """What check_planner() found. It is true if the planner passed."""

    fault: str
    """The claim that was broken, then a small map and the steps that break it. Else empty."""
    edits: int
    answers: int
    success_rate: float
    """The share of the searches that had a route in which one was found."""

    def __bool__(self) -> bool:
        return not self.fault


def check_planner(name: str, *, edits: int = 2000, seed: int = 1, **options: Any) -> Conformance:
    """Holds a planner to its claims over seeded maps and `edits` edits, as the built-in ones are."""
    settings = assignments(options, "planner")
    return Conformance(*_core.check_planner(name, settings, edits, seed, REGISTERED))
