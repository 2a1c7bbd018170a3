"""What a script for Veer 1.0 relies on: files, commands, flags, JSON keys and exit codes."""

import csv
import json
import os
import shlex
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

RUN_KEYS = "outcome steps time distance cost replans expansions plan_seconds plan_seconds_max"
PLANNERS = """astar dijkstra greedy dstar_lite potential_field jps adaptive_astar auto ida_star
    bounded_astar bug splice hierarchical roadmap"""
ROUND_THE_WALL = 12.48528


class VersionOne(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        shutil.copytree(Path(__file__).parent / "files", self.folder, dirs_exist_ok=True)

    def veer(self, command: str, code: int = 0) -> subprocess.CompletedProcess[str]:
        words = [os.environ["VEER"], *shlex.split(command)]
        done = subprocess.run(words, cwd=self.folder, capture_output=True, text=True, check=False)
        self.assertEqual(done.returncode, code, f"veer {command}\n{done.stderr}")
        return done

    def answer(self, command: str, keys: str, code: int = 0) -> Any:
        value = json.loads(self.veer(command + " --json", code).stdout)
        self.assertLessEqual(set(keys.split()), set(value))
        return value

    def trace(self, folder: str) -> list[Any]:
        lines = (self.folder / folder / "trace.jsonl").read_text().splitlines()
        return [json.loads(line) for line in lines]

    def check_comparison(self, name: str) -> None:
        with (self.folder / name / "runs.csv").open(newline="", encoding="utf-8") as file:
            rows = list(csv.DictReader(file))
        self.assertEqual(list(rows[0])[:12], ["scenario", "planner", "seed", *RUN_KEYS.split()])
        self.assertEqual([row["outcome"] for row in rows], ["reached"] * 12)
        self.assertEqual({row["planner"] for row in rows}, {"astar", "dstar_lite", "weighted"})
        self.assertAlmostEqual(float(rows[0]["cost"]), ROUND_THE_WALL, 4)
        self.assertTrue(json.loads((self.folder / name / "summary.json").read_text()))
        self.assertTrue((self.folder / name / "report.html").is_file())

    def test_scenarios_keep_their_optimal_costs(self) -> None:
        for name, cost in {"grid": ROUND_THE_WALL, "terrain": 5.5, "ferry": 10}.items():
            with self.subTest(name):
                result = self.answer(f"run {name}.yaml --seed 3", RUN_KEYS)
                self.assertEqual(result["outcome"], "reached")
                self.assertAlmostEqual(result["cost"], cost, 4)

    def test_a_trace_says_what_the_stored_one_does(self) -> None:
        self.veer("run grid.yaml --out out --planner dstar_lite")
        self.assertTrue((self.folder / "out/run.png").read_bytes().startswith(b"\x89PNG"))
        stored, fresh = self.trace("."), self.trace("out")
        self.assertEqual(len(fresh), len(stored))
        # Equally cheap routes may part after the first step.
        for old, new in zip(stored[:3] + stored[-1:], fresh[:3] + fresh[-1:]):
            self.assertEqual(old, {key: new[key] for key in old})

    def test_teams_arrive_and_number_their_agents(self) -> None:
        for name in ("group", "formation", "ferry"):
            with self.subTest(name):
                self.answer(f"run {name}.yaml --out {name}", RUN_KEYS)
                self.assertEqual({line["agent"] for line in self.trace(name)}, {0, 1})

    def test_a_differential_robot_arrives(self) -> None:
        self.answer("run differential.yaml --out out", RUN_KEYS)
        self.assertEqual(self.trace("out")[0]["pose"], [0.6, 1.5, 0])

    def test_a_run_that_does_not_arrive_exits_with_1(self) -> None:
        outcomes = {"limits.time=3": "timeout", "limits.patience=1": "unreachable"}
        for setting, outcome in outcomes.items():
            result = self.answer(f"run grid.yaml --set {setting}", RUN_KEYS, code=1)
            self.assertEqual(result["outcome"], outcome)

    def test_plan_answers_in_map_coordinates(self) -> None:
        keys = "status reason cost length expansions path"
        plan = self.answer("plan floor.yaml --from -1.75,1.25 --to=2.25,1.25 --image a.png", keys)
        self.assertEqual((plan["path"][0], plan["path"][-1]), ([-1.75, 1.25], [2.25, 1.25]))
        self.assertAlmostEqual(plan["cost"], ROUND_THE_WALL / 2, 4)
        self.assertTrue((self.folder / "a.png").is_file())
        plan = self.answer("plan hall.map --from 0,0 --to 8,0 --set costs.moves=four", keys)
        self.assertEqual((plan["status"], plan["cost"]), ("found", 16))
        plan = self.answer("plan hall.map --from 0,0 --to 4,0 --planner jps", keys, code=1)
        self.assertEqual((plan["status"], plan["reason"]), ("no_path", "goal_blocked"))

    def test_check_reads_both_kinds_of_query_file(self) -> None:
        keys = "queries mismatches seconds setup_seconds"
        files = {"hall.map.scen": 2, "hall.map.scen --map floor.yaml": 2, "gate.scen": 3}
        for words, queries in files.items():
            result = self.answer(f"check {words}", keys)
            self.assertEqual((result["queries"], result["mismatches"]), (queries, 0))
        result = self.answer("check hall.map.scen --set costs.moves=four", keys, code=1)
        self.assertEqual(result["mismatches"], 1)

    def test_maps_are_described_converted_and_made(self) -> None:
        keys = "width height resolution origin free occupied unknown graded"
        self.veer("map convert floor.yaml copy.yaml")
        info = self.answer("map info copy.yaml", keys)
        self.assertEqual([info[key] for key in keys.split()], [9, 5, 0.5, [-2, -1, 0], 40, 4, 1, 0])
        info = self.answer("map info hall.map --set inflation.robot_radius=1", keys)
        self.assertEqual(info["graded"], 9)
        self.veer("map build arc.log --out built.yaml")
        self.assertGreater(self.answer("map info built.yaml", keys)["occupied"], 0)
        self.veer("map generate --kind maze --width 20 --height 12 --seed 1 --out maze.map")
        self.assertEqual(self.answer("map info maze.map", keys)["width"], 20)

    def test_every_planner_is_still_listed(self) -> None:
        listed = json.loads(self.veer("planners --json").stdout)
        self.assertLessEqual(set(PLANNERS.split()), {planner["name"] for planner in listed})
        self.assertLessEqual({"name", "exact", "complete", "incremental"}, set(listed[0]))

    def test_a_suite_runs_whole_and_in_shards(self) -> None:
        self.veer("compare suite.yaml --out whole --jobs 2")
        self.check_comparison("whole")
        # Over stored results, whether they can be reused or not.
        self.veer("compare suite.yaml --out shard0 --shard 0/2")
        self.veer("compare suite.yaml --out shard1 --shard 1/2")
        self.veer("merge shard0 shard1 --out joined")
        self.check_comparison("joined")

    def test_stored_shards_merge(self) -> None:
        self.veer("merge shard0 shard1 --out joined")
        self.check_comparison("joined")

    def test_a_file_from_a_newer_version_is_refused_by_name(self) -> None:
        for name, old, command in (
            ("grid.yaml", "version: 1", "run grid.yaml"),
            ("suite.yaml", "version: 1", "compare suite.yaml --out out"),
            ("hall.map.scen", "version 1", "check hall.map.scen"),
            ("shard0/results.jsonl", '"version":1', "merge shard0 shard1 --out out"),
        ):
            with self.subTest(name):
                file = self.folder / name
                file.write_text(file.read_text().replace(old, old + "234", 1))
                self.assertRegex(self.veer(command, code=2).stderr, f"{name}.*version.* 1234")


if __name__ == "__main__":
    unittest.main()
