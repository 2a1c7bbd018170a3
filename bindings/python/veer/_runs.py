"""Scenarios and suites."""

import csv
import json
import sys
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from . import _core
from ._custom import REGISTERED
from ._grid import Grid
from ._values import File, Point, Pose, assignments, warn_of


class Agent(NamedTuple):
    """An agent as it truly was when it last decided on a move."""

    time: float
    pose: Pose
    state: str
    velocity: tuple[float, float]
    """A robot's speed and turn rate."""
    command: tuple[float, float]


class Mover(NamedTuple):
    """A walker among robots."""

    position: Point
    velocity: Point
    radius: float


class Simulation:
    """One run of a scenario. `for agents in simulation:` steps it to its end."""

    __slots__ = ("_simulation",)

    def __init__(
        self, scenario: File, settings: Mapping[str, Any] | None = None, *, out: File | None = None
    ) -> None:
        """`settings` are as after `--set`, such as {"agent.sensor.range": 4}.

        The folder `out` gets the trace, the picture and the replay when the run ends.
        """
        changes = assignments(settings or {})
        self._simulation = _core.make_simulation(scenario, changes, out, REGISTERED)
        warn_of(self._simulation.warnings())

    def step(self) -> bool:
        """Moves the world on, and lets the agents sense, decide and act. False once it has ended."""
        return self._simulation.step()

    def __iter__(self) -> Iterator[list[Agent]]:
        while self.step():
            yield self.agents

    def run(self) -> dict[str, Any]:
        """Steps to the end, and returns the result."""
        while self.step():
            pass
        return self.result

    @property
    def result(self) -> dict[str, Any]:
        """The figures so far, with the keys of `veer run --json`."""
        return dict(json.loads(self._simulation.result()))

    @property
    def agents(self) -> list[Agent]:
        """Empty before the first step."""
        return [Agent(*agent) for agent in self._simulation.agents()]

    @property
    def movers(self) -> list[Mover]:
        """Among grid agents this is empty, since movers are cells of the world."""
        return [Mover(*mover) for mover in self._simulation.movers()]

    def copy_world(self) -> Grid:
        """A copy of the true map."""
        return Grid._around(self._simulation.world())

    def copy_belief(self, agent: int = 0) -> Grid:
        """A copy of the map that an agent believes in."""
        return Grid._around(self._simulation.belief(agent))


def run(
    scenario: File, settings: Mapping[str, Any] | None = None, *, out: File | None = None
) -> dict[str, Any]:
    """Runs a scenario as Simulation does, and returns what `veer run --json` prints."""
    return Simulation(scenario, settings, out=out).run()


@dataclass(frozen=True)
class Comparison:
    """The results of a suite."""

    rows: list[dict[str, Any]] = field(repr=False)
    """One for each run, with the columns of runs.csv. `pandas.DataFrame(rows)` loads them."""
    summary: dict[str, Any] = field(repr=False)
    """What `veer compare --json` prints."""
    verdict: str
    """Who won and at what cost, or that it is a tie."""


def _typed(text: str) -> Any:
    try:
        return json.loads(text)
    except ValueError:
        return text or None


def _rows_in(folder: Path, texts: list[tuple[str, str, str]]) -> list[dict[str, Any]]:
    """Labels and reasons come apart from the file, since they are text however they look."""
    with open(folder / "runs.csv", encoding="utf-8-sig", newline="") as table:
        return [
            {column: _typed(text) for column, text in row.items()}
            | {"scenario": scenario, "planner": planner, "reason": reason or None}
            for row, (scenario, planner, reason) in zip(csv.DictReader(table), texts, strict=True)
        ]


def compare(
    suite: File,
    settings: Mapping[str, Any] | None = None,
    *,
    out: File | None = None,
    planners: Sequence[str] = (),
    jobs: int = 0,
    progress: Callable[[int, int], object] = lambda done, total: None,
) -> Comparison:
    """Runs a suite's scenarios × planners × seeds, `jobs` at once, or one for each core.

    `settings` change every run, and `planners` replace the suite's. The folder `out` gets runs.csv,
    summary.json and report.html, and the same call goes on from there after an interruption.
    """
    if sys.stdout:
        sys.stdout.flush()  # Else a worker that prints would repeat what is waiting.
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch if out is None else out)
        texts, summary, verdict, oddities = _core.compare(
            suite, folder, assignments(settings or {}), planners, jobs, progress, REGISTERED
        )
        warn_of(oddities)
        return Comparison(_rows_in(folder, texts), json.loads(summary), verdict)
