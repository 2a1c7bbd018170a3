"""Veer keeps a robot's route right while the map changes.

    grid = veer.Grid(400, 300, resolution=0.05)
    planner = veer.make_planner("auto", grid)
    grid[130:170, 190:210] = veer.LETHAL
    plan = planner.plan((20, 150), (380, 150))

Cells and points are (x, y). Arrays, and a grid's square brackets, are [y, x], as images are.
Keyword options have the names and values that they have in scenario files.
"""

from . import _core
from ._core import Error, Plan
from ._custom import Conformance, CustomPlanner, Query, check_planner, register_planner
from ._grid import FREE, INSCRIBED, LETHAL, MAX_GRADED, UNKNOWN, Grid, Map, load_map, save_map
from ._navigator import Command, LaserScan, Navigator, PointCloud, Track, Waypoint
from ._planning import Planner, PosePlan, PosePlanner, make_planner, planners
from ._runs import Agent, Comparison, Mover, Simulation, compare, run

__version__ = _core.version

__all__ = [
    "FREE",
    "INSCRIBED",
    "LETHAL",
    "MAX_GRADED",
    "UNKNOWN",
    "Agent",
    "Command",
    "Comparison",
    "Conformance",
    "CustomPlanner",
    "Error",
    "Grid",
    "LaserScan",
    "Map",
    "Mover",
    "Navigator",
    "Plan",
    "Planner",
    "PointCloud",
    "PosePlan",
    "PosePlanner",
    "Query",
    "Simulation",
    "Track",
    "Waypoint",
    "check_planner",
    "compare",
    "load_map",
    "make_planner",
    "planners",
    "register_planner",
    "run",
    "save_map",
]
