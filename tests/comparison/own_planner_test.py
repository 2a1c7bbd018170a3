"""The example of a user's own planner gets the command line and the report."""

import json
import os
import tempfile
import unittest
from pathlib import Path

from comparing import EXAMPLES, run_veer


class OwnPlannerTest(unittest.TestCase):
    def test_is_compared_with_the_built_in_planners(self) -> None:
        out = Path(self.enterContext(tempfile.TemporaryDirectory()))
        suite = EXAMPLES / "own_planner" / "suite.yaml"
        printed = run_veer("compare", suite, "--out", out, "--json", program=os.environ["MY_VEER"])
        own = json.loads(printed)["planners"][0]
        self.assertEqual(own["planner"], "wavefront")
        self.assertEqual(own["outcomes"], {"reached": 6})
        self.assertEqual(own["cost_ratio"]["value"], 1)
        self.assertIn("my_veer compare", (out / "report.html").read_text(encoding="utf-8"))
