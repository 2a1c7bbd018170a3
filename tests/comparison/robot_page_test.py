"""Watches robots and recordings in the player, in a real browser."""

import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from browser import Browser
from comparing import EXAMPLES, VEER, run_veer

SLIDER = 'input[aria-label="Time"]'
# Someone walks across the way, and then someone runs into the robot from behind.
SCENARIO = """
world:
  bounds: [0, 0, 14, 6]
  resolution: 0.05
  movers:
    - {patrol: [[6, 0.5], [6, 5.5]], radius: 0.3, speed: 0.8, yields: false}
    - {patrol: [[0.6, 3], [13, 3]], radius: 0.55, speed: 2.5, yields: false}
agent:
  model: differential
  start: [5, 3, 0]
  goal: [13, 3]
  limits: {speed: 0.2}
"""


class RobotPageTest(unittest.TestCase):
    browser: Browser
    folder: Path

    @classmethod
    def setUpClass(cls) -> None:
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        (cls.folder / "hit.yaml").write_text(SCENARIO)
        words = ["run", "hit.yaml", "--out", ".", "--record", "hit.veer"]
        subprocess.run([VEER, *words], cwd=cls.folder, capture_output=True, check=False)
        cls.browser = Browser()
        cls.addClassCleanup(cls.browser.close)

    def tearDown(self) -> None:
        self.assertEqual(self.browser.errors, [])

    def test_a_run_shows_the_robot_what_it_sees_and_the_collision(self) -> None:
        self.browser.open(self.folder / "run.html")
        self.browser.click(SLIDER, 0.6)
        under_way = {"footprint", "sensed", "chosen trajectory", "track, and its next 2 s", "mover"}
        drawn = self.browser.drawn_in_the_legend_s_colour()
        self.assertLessEqual(under_way, drawn)
        self.assertNotIn("collision", drawn)
        self.browser.click(SLIDER, 0.998)
        self.assertIn("collision", self.browser.drawn_in_the_legend_s_colour())

    def test_two_margins_are_rivals_and_a_failure_can_be_watched(self) -> None:
        suite = "scenarios: hit.yaml\nsweep: {agent.navigator.safety_margin: [0.02, 0.1]}"
        (self.folder / "suite.yaml").write_text(suite)
        run_veer("compare", self.folder / "suite.yaml", "--out", self.folder)
        self.browser.open(self.folder / "report.html")
        leading = ["Rival", "Arrivals", "Collisions", "Clearance", "Peak jerk"]
        self.assertEqual(self.browser.each(".figures thead th")[:5], leading)
        self.assertEqual(self.browser.each(".figures .badge"), ["1 collision", "1 hit a mover"] * 2)
        self.assertEqual(len(self.browser.each("#sweeps .mean")), 2)
        self.browser.click(SLIDER, 0.998)
        rivals = ["safety_margin=0.02", "safety_margin=0.1"]
        self.assertEqual(self.browser.each(".panel .planner"), rivals)
        self.assertLessEqual({"collision", "sensed"}, self.browser.drawn_in_the_legend_s_colour())

    def test_a_recording_shows_only_what_the_robot_knew(self) -> None:
        run_veer("replay", self.folder / "hit.veer", "--out", self.folder)
        self.browser.open(self.folder / "replay.html")
        self.browser.click(SLIDER, 0.6)
        self.assertIn("track, and its next 2 s", self.browser.drawn_in_the_legend_s_colour())
        self.assertNotIn("mover", self.browser.each(".key span"))
        self.assertIn("the same as recorded", self.browser.each(".masthead ul")[0])

    def test_the_manual_s_script_writes_a_recording_that_replays(self) -> None:
        page = (EXAMPLES.parent / "docs" / "recordings.md").read_text(encoding="utf-8")
        script = page.split("```python\n")[1].split("```")[0]
        subprocess.run([sys.executable, "-c", script], cwd=self.folder, check=True)
        played = json.loads(run_veer("replay", self.folder / "inputs.veer", "--json"))
        self.assertEqual((played["steps"], played["compared"], played["cut"]), (20, 0, False))
        self.assertEqual(played["state"], "driving")
