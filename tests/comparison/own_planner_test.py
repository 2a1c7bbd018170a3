"""The example of a user's own planner gets the command line and the report."""

import json
import os
import shutil
import subprocess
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

    def test_runs_again_when_a_shared_library_is_rebuilt(self) -> None:
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        suite = folder / "suite.yaml"
        suite.write_text(f"scenarios: ['{EXAMPLES}/doors.yaml']\nplanners: [wavefront]\n")
        library = folder / "libplanner.so"
        sanitizer = os.environ.get("ASAN_OPTIONS", "") + ":verify_asan_link_order=0"

        def resumes_with(build: str) -> bool:
            shutil.copy(Path(os.environ["LIBRARIES"]) / f"liblibrary_{build}.so", library)
            done = subprocess.run(
                [os.environ["MY_VEER"], "compare", suite, "--out", folder / "out"],
                env=os.environ | {"LD_PRELOAD": str(library), "ASAN_OPTIONS": sanitizer},
                capture_output=True,
                text=True,
                check=True,
            )
            return "Resuming" in done.stderr

        for build_id in ("sha1", "none"):
            resumed = [resumes_with(f"{build_id}_{edition}") for edition in (1, 1, 2)]
            self.assertEqual(resumed, [False, True, False], build_id)
