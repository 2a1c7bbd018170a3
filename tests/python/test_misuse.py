"""Whatever Python does, the interpreter lives."""

import gc
import math
import random
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import veer

ODD = [
    None,
    -1,
    0,
    2**31 - 1,
    -(2**31),
    2**70,
    math.nan,
    math.inf,
    1e300,
    "",
    "\0\udc80",
    [],
    {},
]


def odd_values(draw):
    return draw.choice([draw.choice(ODD), *(tuple(draw.choices(ODD[:9], k=k)) for k in (2, 3))])


def test_odd_arguments_raise_or_are_answered():
    grid = veer.Grid(30, 30, resolution=0.1)
    planner = veer.make_planner("auto", grid)
    poses = veer.PosePlanner(grid, footprint={"radius": 0.2}, capacity=1000)
    robot = veer.Navigator(grid, navigator={"scan_timeout": "never"})
    scan = {"angle_min": 0, "angle_increment": 0.1}
    calls = [
        lambda x: planner.plan(x, (2, 2)),
        lambda x: planner.plan((1, 1), (9, 9), heading=x),
        lambda x: planner.plan((1, 1), (9, 9), other_goals=[x]),
        lambda x: planner.plan((1, 1), (9, 9), time=x),
        lambda x: planner.plan((1, 1), (9, 9), expansions=x),
        lambda x: poses.plan(x, (2, 2, 0)),
        lambda x: poses.plan((1, 1, 0), x),
        lambda x: poses.plan((1, 1, 0), (2, 2, 0), tolerance=x, heading_tolerance=x),
        lambda x: (robot.set_goal(x), robot.step(0, (1, 1, 0))),
        lambda x: (robot.set_goal((2, 2), x), robot.step(0, (1, 1, 0))),
        lambda x: (robot.set_goal((2, 2)), robot.step(x, (1, 1, 0))),
        lambda x: (robot.set_goal((2, 2)), robot.step(0, x)),
        lambda x: robot.step(0, (1, 1, 0), x),
        lambda x: robot.step(0, (1, 1, 0), odometry=x),
        lambda x: robot.step(0, (1, 1, 0), scans=veer.LaserScan(0, x, **scan)),
        lambda x: robot.step(0, (1, 1, 0), scans=veer.LaserScan(1, [1], mount=x, **scan)),
        lambda x: robot.step(0, (1, 1, 0), clouds=[veer.PointCloud(0, [x])]),
        lambda x: robot.step(0, (1, 1, 0), tracks=[veer.Track(1, x, x)]),
        lambda x: grid.cell_at(x),
        lambda x: grid.centre_of(x),
        lambda x: grid[x],
        lambda x: grid.inflated(x),
        lambda x: veer.Grid(x, 3),
        lambda x: veer.Grid(3, 3, origin=x),
        lambda x: veer.make_planner(x, grid),
        lambda x: veer.make_planner("auto", x),
        lambda x: veer.load_map(x),
    ]
    draw = random.Random(1)
    for _ in range(2000):
        try:
            draw.choice(calls)(odd_values(draw))
        except (TypeError, ValueError, IndexError, OverflowError):
            pass
    assert planner.plan((1, 1), (9, 1)).cost == pytest.approx(0.8)


def test_no_object_can_be_half_made():
    kinds = [kind for kind in vars(veer._core).values() if type(kind) is type(veer.Plan)]
    assert len(kinds) > 5
    for kind in kinds:
        for make in kind, lambda: kind.__new__(kind), lambda: kind.__base__.__new__(kind):
            with pytest.raises(TypeError):
                make()
    with pytest.raises(TypeError):
        veer._core.Simulation.step(None)
    with pytest.raises(AttributeError):
        veer.Grid.__new__(veer.Grid).to_array()


def test_nothing_dangles():
    kept = []

    class Hoarder(veer.CustomPlanner):
        def search(self, query):
            kept.append(self)
            return [query.start, query.goal]

    veer.register_planner("hoarder", Hoarder)
    planner = veer.make_planner("auto", veer.Grid(9, 9).inflated(1))
    path = veer.make_planner("hoarder", veer.Grid(9, 9)).plan((0, 0), (8, 0)).path
    gc.collect()
    assert planner.plan((0, 0), (8, 0)).cost == 8 and len(path) == 9
    assert len(kept[0].steps_from((4, 4))) == 8 and kept[0].grid[0, 0] == veer.FREE


@pytest.mark.parametrize(
    "deed, error",
    [
        (lambda grid, planner: grid.__setitem__((0, 0), 9), RuntimeError),
        (lambda grid, planner: planner.plan((0, 0), (1, 1)), RuntimeError),
        (lambda grid, planner: [(1, 0), (2**31 - 1, 0)], veer.Error),
        (lambda grid, planner: [(1, 0), (19, 0)], veer.Error),
        (lambda grid, planner: [], veer.Error),
        (lambda grid, planner: 5, TypeError),
        (lambda grid, planner: sys.exit(), SystemExit),
    ],
)
def test_a_planner_in_python_that_misbehaves_raises(walled, deed, error):
    class Unruly(veer.CustomPlanner):
        def search(self, query):
            return deed(walled, planner)

    veer.register_planner("unruly", Unruly)
    planner = veer.make_planner("unruly", walled)
    with pytest.raises(error):
        planner.plan((1, 0), (19, 0))
    walled[0, 0] = 1


def test_threads_share_a_grid_and_a_planner():
    grid = veer.Grid(60, 60)
    margin = grid.inflated(1)
    planner = veer.make_planner("dstar_lite", margin)

    def work(number):
        grid[20, number % 50] = veer.LETHAL if number % 3 else veer.FREE
        grid.altitude = np.zeros(grid.shape) if number % 7 == 0 else None
        return planner.plan((0, 0), (0, 59)).status

    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(work, range(300))) == {"found"}
    fresh = veer.make_planner("dijkstra", grid.copy().inflated(1))
    assert planner.plan((0, 0), (0, 59)).cost == fresh.plan((0, 0), (0, 59)).cost


def test_other_threads_run_while_it_plans():
    planner = veer.make_planner("dijkstra", veer.Grid(1000, 1000))
    plans = []
    search = threading.Thread(target=lambda: plans.append(planner.plan((0, 0), (999, 999))))
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1000)  # So this thread gets the GIL back only if the search lets go.
    try:
        search.start()
        assert not plans
    finally:
        sys.setswitchinterval(usual)
        search.join()
    assert plans[0]


def test_the_interpreter_may_end_while_a_daemon_plans():
    script = """if True:
        import threading, time, veer
        planner = veer.make_planner("astar", veer.Grid(9, 9))
        def work():
            while True:
                planner.plan((0, 0), (8, 8))
        threading.Thread(target=work, daemon=True).start()
        time.sleep(0.05)
    """
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
