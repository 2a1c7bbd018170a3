"""Ends a real `veer compare` by signals, and resumes it."""

import os
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from comparing import EXAMPLES, VEER, run_veer, untimed_rows

RUNS = 160


class InterruptionTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.out = self.folder / "out"
        self.suite = self.folder / "suite.yaml"
        self.suite.write_text(
            f"scenarios: ['{EXAMPLES}/compare/rooms.yaml']\n"
            f"planners: [astar, dijkstra]\nseeds: {{from: 1, to: {RUNS // 2}}}\n"
        )

    def stored(self) -> int:
        results = self.out / "results.jsonl"
        return results.read_bytes().count(b'\n{"run":') if results.exists() else 0

    def start_and_freeze(self) -> subprocess.Popen[str]:
        """Lets it store a few more runs, then suspends it, so that it cannot finish first."""
        enough = self.stored() + 5
        process = subprocess.Popen(
            [VEER, "compare", self.suite, "--out", self.out, "--jobs", "2"],
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
        )
        self.addCleanup(process.kill)
        while self.stored() < enough and process.poll() is None:
            time.sleep(0.001)
        process.send_signal(signal.SIGSTOP)
        return process

    def test_resumes_after_a_kill_and_after_ctrl_c(self) -> None:
        process = self.start_and_freeze()
        process.kill()
        process.communicate(timeout=60)  # The pipe closes only once its workers are gone too.
        self.assertLess(self.stored(), RUNS)

        process = self.start_and_freeze()
        os.killpg(process.pid, signal.SIGINT)
        process.send_signal(signal.SIGCONT)
        self.assertIn("the same command resumes", process.communicate(timeout=60)[1])
        self.assertEqual(process.returncode, 130)

        run_veer("compare", self.suite, "--out", self.out)
        run_veer("compare", self.suite, "--out", self.folder / "clean", "--jobs", "1")
        self.assertEqual(self.stored(), RUNS)
        self.assertEqual(untimed_rows(self.out), untimed_rows(self.folder / "clean"))

    def test_two_comparisons_cannot_share_a_folder(self) -> None:
        first = self.start_and_freeze()
        second = subprocess.run(
            [VEER, "compare", self.suite, "--out", self.out], capture_output=True, text=True
        )
        first.kill()
        first.communicate(timeout=60)
        self.assertEqual(second.returncode, 2)
        self.assertIn("another comparison is writing here", second.stderr)
