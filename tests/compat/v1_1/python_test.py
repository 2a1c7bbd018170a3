"""A program for the Python package of Veer 1.1."""

import math
import tempfile
import unittest
from pathlib import Path

import numpy as np

import veer

FILES = Path(__file__).parent / "files"


class Straight(veer.CustomPlanner):
    def search(self, query: veer.Query) -> list[tuple[int, int]] | None:
        assert self.grid.width > 0 and self.seed >= 0 and not self.parameters
        assert self.lower_bound(query.start, query.goal) > 0 and not query.other_goals
        assert query.changed is None or isinstance(query.changed, list)
        assert len(self.steps_from(query.start)) == len(self.steps_to(query.start))
        return (
            [query.start, query.goal] if query.goal in dict(self.steps_from(query.start)) else None
        )


class Package(unittest.TestCase):
    def test_grids_and_planners(self) -> None:
        grid = veer.Grid(9, 5, resolution=1, origin=(0, 0, 0), fill=veer.FREE)
        grid[:4, 4] = veer.LETHAL
        grid.terrain, grid.altitude = None, np.zeros(grid.shape, np.float32)
        self.assertEqual((grid.width, grid.height, grid.resolution, grid.origin[2]), (9, 5, 1, 0))
        self.assertEqual(grid.cell_at(grid.centre_of((2, 3))), (2, 3))
        self.assertEqual(grid.inflated(robot_radius=1, radius=2, decay=3)[0, 3], veer.INSCRIBED)
        self.assertEqual((veer.MAX_GRADED, veer.UNKNOWN, grid.revision > 0), (252, 255, True))
        with tempfile.TemporaryDirectory() as folder:
            veer.save_map(veer.Map(grid.copy(), y_axis="down"), Path(folder, "a.map"))
            grid = veer.Grid.from_array(veer.load_map(Path(folder, "a.map")).grid.to_array())

        planner: veer.Planner = veer.make_planner("auto", grid, costs={"moves": "four"})
        plan = planner.plan((0, 0), (8, 0), other_goals=[], heading=None, time=9, expansions=9999)
        self.assertEqual((plan.status, plan.cost, plan.length), ("found", 16, 16))
        self.assertEqual((plan.path.shape, plan.corners.shape[1]), ((17, 2), 2))
        self.assertFalse(plan.provisional or plan.broken_limits or plan.expansions < 0)
        self.assertEqual(planner.plan((0, 0), (4, 0)).reason, "goal_blocked")
        self.assertRaises(veer.Error, veer.make_planner, "none", grid)

        body = veer.PosePlanner(grid, footprint={"radius": 0.3}, model="omni", margin=0.01)
        poses = body.plan((1.5, 1.5, 0), (2.5, 1.5, 0), tolerance=0, heading_tolerance=0)
        self.assertTrue(poses and poses.bound >= 1 and poses.cost >= poses.length > 0)
        self.assertEqual(poses.poses.shape, (len(poses.gears), 3))

    def test_a_planner_of_ones_own(self) -> None:
        veer.register_planner("straight", Straight)
        self.assertIn("straight", veer.planners())
        self.assertEqual(
            veer.make_planner("straight", veer.Grid(3, 3)).plan((0, 0), (1, 0)).cost, 1
        )
        report = veer.check_planner("astar", edits=1, seed=1)
        self.assertTrue(report and report.edits and report.answers and not report.fault)

    def test_the_navigator(self) -> None:
        floor = veer.Grid(60, 60, resolution=0.1)
        navigator = veer.Navigator(floor, FILES / "fleet.yaml", robot=1, record_seconds=1)
        navigator.set_prior(floor)
        navigator.set_keep_out(None)
        navigator.set_speed_zones(floor, base=0, multiplier=1, percent=True)
        navigator.set_speed_limit(math.inf)
        navigator.set_footprint(radius=0.2)
        navigator.set_goal((2, 1), heading=0)
        navigator.set_mission([veer.Waypoint((4, 1), heading=None, wait=0, tolerance=None)])
        scan = veer.LaserScan(0, [math.inf] * 90, angle_min=-3, angle_increment=0.07, range_max=9)
        cloud = veer.PointCloud(0, [[1, 0, -1]], mount=(0, 0, 1, 0, 0, 0))
        track = veer.Track(id=1, position=(5, 5), velocity=(0, 0), radius=0.3)
        command = navigator.step(0, (1, 1, 0), (0, 0), scan, clouds=[cloud], tracks=[track])
        self.assertEqual((command.status, command.steering_angle), ("driving", 0))
        self.assertEqual((navigator.tracks, navigator.waypoints_reached), ([track], 0))
        self.assertEqual((navigator.route.shape[1], navigator.trajectory.shape[1]), (2, 3))
        self.assertEqual(navigator.copy_map(inflated=True).shape, floor.shape)
        navigator.cancel()

    def test_runs(self) -> None:
        self.assertEqual(veer.run(FILES / "grid.yaml", {"seed": 2})["outcome"], "reached")
        simulation = veer.Simulation(FILES / "robot.yaml", {"limits.time": 0.2}, out=None)
        self.assertTrue(simulation.step())
        self.assertEqual({mover.radius for mover in simulation.movers}, {0.2, 0.25})
        self.assertEqual(simulation.agents[0].pose, (1, 1, 0))
        self.assertEqual(simulation.copy_world().shape, simulation.copy_belief(0).shape)
        self.assertEqual(simulation.run(), simulation.result)
        comparison = veer.compare(FILES / "suite.yaml", planners=["astar"], jobs=1)
        self.assertTrue(len(comparison.rows) == 4 and comparison.summary and comparison.verdict)


if __name__ == "__main__":
    unittest.main()
