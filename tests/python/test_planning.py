import json
import math

import numpy as np
import pytest

import veer

ROUND_THE_WALL = 4 + 14 * math.sqrt(2)


@pytest.mark.parametrize("name", veer.planners())
def test_each_planner_follows_the_grid(name, walled):
    planner = veer.make_planner(name, walled)
    plan = planner.plan((1, 0), (19, 0))
    assert plan.path.shape[1] == 2 and plan.path[[0, -1]].tolist() == [[1, 0], [19, 0]]
    assert np.all(walled[plan.path[:, 1], plan.path[:, 0]] == veer.FREE)
    assert plan.cost >= ROUND_THE_WALL - 1e-4
    walled[:, 10] = veer.LETHAL
    cut = planner.plan((1, 0), (19, 0))
    assert plan and not cut and cut.cost == math.inf and cut.path.shape == (0, 2)


def test_agrees_with_the_program(examples, program):
    file = examples / "maps/warehouse.yaml"
    grid = veer.load_map(file).grid
    plan = veer.make_planner("auto", grid).plan(grid.cell_at((1, 1)), grid.cell_at((18, 10)))
    printed = json.loads(program("plan", file, "--from", "1,1", "--to", "18,10", "--json"))
    assert plan.cost == pytest.approx(printed["cost"])
    assert program("--version").split()[-1] == veer.__version__
    for listing in "pyproject.toml", "bindings/ros2/package.xml":
        assert veer.__version__ in (examples.parent / listing).read_text()


def test_options_are_those_of_scenarios(walled):
    def cost(**options):
        return veer.make_planner("astar", walled, **options).plan((1, 0), (19, 0)).cost

    assert cost(costs={"moves": "four"}) == 32
    walled.terrain = np.full(walled.shape, ord("S"))
    assert cost(costs={"terrain": {"S": np.float32(2)}}) == pytest.approx(2 * ROUND_THE_WALL)
    with pytest.raises(veer.Error, match="^planner.heuristik.*'heuristic'"):
        cost(heuristik="zero")
    with pytest.raises(veer.Error, match="astar"):
        veer.make_planner("astra", walled)


def test_a_budget_pauses_and_resumes(walled):
    planner = veer.make_planner("dijkstra", walled)
    plans = [planner.plan((1, 0), (19, 0), expansions=20)]
    while plans[-1].status == "pending":
        plans.append(planner.plan((1, 0), (19, 0), expansions=20))
    assert len(plans) > 2 and plans[-1].cost == pytest.approx(ROUND_THE_WALL)


def test_cells_may_come_from_numpy_but_not_be_fractions(walled):
    planner = veer.make_planner("auto", walled)
    assert planner.plan(np.array([1, 0]), [19, 0], other_goals=np.array([[3, 0]])).cost == 2
    assert planner.plan((1, 0), (99, 0)).reason == "outside_map"
    with pytest.raises(TypeError, match="whole numbers"):
        planner.plan((1.5, 0), (19, 0))


def test_a_car_backs_to_a_goal_behind_it():
    grid = veer.Grid(80, 60, resolution=0.1)
    body = {"footprint": {"length": 0.8, "width": 0.5}, "limits": {"turning_radius": 1}}
    planner = veer.PosePlanner(grid, model="car", **body)
    plan = planner.plan((4, 3, 0), (3, 3, 0))
    assert set(plan.gears) == {"reverse"} and plan.poses[-1] == pytest.approx([3, 3, 0])
    grid[:, 30] = veer.LETHAL
    assert planner.plan((4, 3, 0), (3, 3, 0)).reason == "goal_blocked"
