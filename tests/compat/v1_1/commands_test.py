"""What a script for Veer 1.1 relies on, beyond what one for 1.0 does."""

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

ROBOT_KEYS = "outcome clearance hit closing_speed peak_jerk"


class VersionOnePointOne(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        shutil.copytree(Path(__file__).parent / "files", self.folder, dirs_exist_ok=True)

    def answer(self, command: str, keys: str, codes: tuple[int, ...] = (0,)) -> Any:
        words = [os.environ["VEER"], *shlex.split(command), "--json"]
        done = subprocess.run(words, cwd=self.folder, capture_output=True, text=True, check=False)
        self.assertIn(done.returncode, codes, f"veer {command}\n{done.stderr}")
        value = json.loads(done.stdout)
        self.assertLessEqual(set(keys.split()), set(value))
        return value

    def test_scenarios_arrive(self) -> None:
        self.answer("run fleet.yaml", ROBOT_KEYS)
        self.answer("run group.yaml", "makespan sum_of_arrivals sum_of_arrivals_bound")
        self.answer("run robot.yaml --record new.veer --animation run.gif", ROBOT_KEYS)
        self.assertTrue((self.folder / "run.gif").read_bytes().startswith(b"GIF"))
        self.assertEqual(self.answer("replay new.veer", "mismatches")["mismatches"], 0)

    def test_a_recording_opens_whole_though_its_commands_may_change(self) -> None:
        keys = "steps from to start cut state compared mismatches"
        replay = self.answer("replay drive.veer --out out", keys, (0, 1))
        self.assertEqual((replay["steps"], replay["compared"], replay["cut"]), (20, 20, False))
        step = json.loads((self.folder / "out/replay.jsonl").read_text().splitlines()[0])
        self.assertLessEqual({"t", "pose", "state", "command", "tracks"}, set(step))
        self.assertTrue((self.folder / "out/replay.html").is_file())

    def test_poses_are_planned(self) -> None:
        (self.folder / "yard.map").write_text(
            "type octile\nheight 5\nwidth 9\nmap\n" + ".........\n" * 5
        )
        command = "plan yard.map --from 2,2,0 --to 6,2,0 --bound 1 --set agent.model=car"
        self.assertAlmostEqual(self.answer(command, "poses seconds cost")["cost"], 4, delta=0.16)

    def test_stored_results_keep_their_swept_values(self) -> None:
        self.answer("merge results --out merged", "")
        with (self.folder / "merged/runs.csv").open(newline="", encoding="utf-8") as file:
            widths = [row["world.generate.width"] for row in csv.DictReader(file)]
        self.assertEqual(widths, ["10"] * 4 + ["14"] * 4)


if __name__ == "__main__":
    unittest.main()
