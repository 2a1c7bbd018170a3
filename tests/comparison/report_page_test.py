"""Uses the report and the player in a real browser."""

import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from browser import Browser
from comparing import EXAMPLES, VEER, run_veer, untimed_rows

LABELS = ["</script><b>", "=1+1", 'a,"b"']
SCENARIO = "it's <i>a \"floor\".yaml"
PLANNERS = [
    {"name": "astar", "label": LABELS[0]},
    {"name": "dijkstra", "label": LABELS[1]},
    {"name": "astar", "heuristic_weight": 2, "label": LABELS[2]},
]
SLIDER = 'input[type="range"]'


class ReportPageTest(unittest.TestCase):
    browser: Browser
    folder: Path

    @classmethod
    def setUpClass(cls) -> None:
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        shutil.copy(EXAMPLES / "compare" / "rooms.yaml", cls.folder / SCENARIO)
        for mode in ("closed_loop", "lockstep"):
            suite = {
                "title": LABELS[0],
                "scenarios": [SCENARIO],
                "planners": PLANNERS,
                "seeds": [1, 2, 3],
                "sweep": {"limits.time": [1000, 20]},
                "mode": mode,
            }
            (cls.folder / f"{mode}.yaml").write_text(json.dumps(suite))
            run_veer("compare", cls.folder / f"{mode}.yaml", "--out", cls.folder / mode)
        cls.browser = Browser()
        cls.addClassCleanup(cls.browser.close)

    def open(self, name: str = "closed_loop/report.html", width: int = 1280) -> None:
        self.page = self.folder / name
        self.browser.open(self.page, width)

    def tearDown(self) -> None:
        self.assertEqual(self.browser.errors, [])
        asked = [url for url in self.browser.requests if not url.startswith("data:")]
        self.assertEqual(asked, [self.page.resolve().as_uri()])

    def pictures(self) -> list[str]:
        return self.browser.each("canvas", "node.toDataURL()")

    def in_shell(self, command: str) -> str:
        path = f"{Path(VEER).parent}:{os.environ['PATH']}"
        return subprocess.check_output(
            command, shell=True, text=True, cwd=self.folder, env={"PATH": path}
        )

    def test_opens_with_the_answer_and_its_failures(self) -> None:
        self.open()
        self.assertIn("succeeded in 50% of runs", self.browser.each(".verdict")[0])
        self.assertEqual(self.browser.each(".figures .badge"), ["3 timeout"] * 3)
        self.assertEqual(len(self.browser.each(".chart polyline")), 3)
        self.assertEqual(len(self.browser.each(".chart .dot")), 18)
        self.browser.choose("Scenario", 1)
        self.assertEqual(self.browser.each(".figures .badge"), [])

    def test_labels_stay_text_in_the_page_and_in_a_spreadsheet(self) -> None:
        self.open()
        self.assertEqual(self.browser.each("h1"), [LABELS[0]])
        self.assertEqual(self.browser.each(".figures .planner"), LABELS)
        self.assertEqual(self.browser.each("h1 b, .planner b, .run td:first-child i"), [])
        labels = {row["planner"] for row in untimed_rows(self.page.parent)}
        self.assertEqual(labels, {"</script><b>", "'=1+1", 'a,"b"'})

    def test_sorts_and_filters_the_runs(self) -> None:
        self.open()
        counts = sorted(int(row["expansions"]) for row in untimed_rows(self.page.parent))
        for expected in (counts, counts[::-1]):
            self.browser.click(".runs th:nth-child(9) button")
            shown = self.browser.each(".run td:nth-child(9)")
            self.assertEqual([int(text.replace(",", "")) for text in shown], expected)
        self.browser.click('#runs input[type="checkbox"]')
        self.assertEqual(self.browser.each(".run .badge"), ["timeout"] * 9)

    def test_the_slider_moves_every_panel_forwards_and_back(self) -> None:
        self.open()
        first = self.pictures()
        self.assertEqual(len(first), 3)
        self.browser.click(SLIDER, 0.5)
        self.assertNotIn("tick 0 ", self.browser.each("output")[0])
        for before, after in zip(first, self.pictures()):
            self.assertNotEqual(before, after)
        self.browser.click(SLIDER, 0.002)
        self.assertEqual(self.pictures(), first)

    def test_plays_and_pauses(self) -> None:
        self.open()
        self.browser.click(".play")
        while self.browser.each(SLIDER, "node.value") == ["0"]:
            self.browser.settle()
        self.browser.each(".play", "node.textContent === 'Pause' && node.click()")
        paused_at = self.pictures()
        self.browser.value("new Promise((go) => setTimeout(go, 300))")
        self.assertEqual(self.pictures(), paused_at)

    def test_a_rows_command_repeats_its_run(self) -> None:
        self.open()
        self.browser.click(".run:nth-child(11)")
        command = self.browser.each(".details:not([hidden]) .command")[0]
        expansions = json.loads(self.in_shell(f"{command} --json"))["expansions"]
        self.assertEqual(f"{expansions:,}", self.browser.each(".run:nth-child(11) td")[8])

    def test_lockstep_names_its_reference_and_shows_blocked_ticks(self) -> None:
        self.open("lockstep/report.html")
        self.assertIn("lockstep, recorded from astar", self.browser.each(".masthead li"))
        every_call = self.browser.each(".figures td")
        self.browser.choose("Calls", 1)
        self.assertNotEqual(self.browser.each(".figures td"), every_call)
        self.in_shell(self.browser.each(".details .command")[3])
        second_trial = untimed_rows(self.page.parent)[1:9:3]
        self.assertEqual(untimed_rows(self.folder / "repeat-1"), second_trial)

    def test_fits_a_phone(self) -> None:
        self.open(width=360)
        self.assertLessEqual(self.browser.value("document.documentElement.scrollWidth"), 360)

    def test_a_single_run_has_the_same_player(self) -> None:
        run_veer("run", EXAMPLES / "doors.yaml", "--out", self.folder / "single")
        self.open("single/run.html")
        self.browser.click(SLIDER, 0.998)
        self.assertEqual(self.browser.each(".panel .badge"), ["reached"])
