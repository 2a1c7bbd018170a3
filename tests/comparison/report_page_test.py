"""Uses the report and the player in a real browser."""

import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

from browser import Browser
from comparing import EXAMPLES, run_veer, untimed_rows

LABELS = ["</script><b>", "=1+1", 'a,"b"']
SCENARIO = 'it\'s <i>a "floor".yaml'
PLANNERS = [
    {"name": "astar", "label": LABELS[0]},
    {"name": "dijkstra", "label": LABELS[1]},
    {"name": "astar", "heuristic_weight": 2, "label": LABELS[2]},
]
CLIPBOARD = ["clipboardReadWrite", "clipboardSanitizedWrite"]
SLIDER = 'input[aria-label="Time"]'
# The words of names that take two lines, or that lie outside the box that holds them.
BROKEN_WORDS = """[...document.querySelectorAll(".planner, .chosen, .verdict, td:first-child")]
  .filter((node) => node.offsetParent && node.lastChild?.nodeType === Node.TEXT_NODE)
  .flatMap(({ lastChild: text, parentNode: box }) =>
    [...text.data.matchAll(/\\w+/g)].filter(({ index, 0: word }) => {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const lines = range.getClientRects();
      return lines.length > 1 || lines[0].right > box.getBoundingClientRect().right + 1;
    }).map(([word]) => word))"""
# Text and symbols with less contrast than the 4.5 and 3 that WCAG 2 asks for.
FAINT_TEXT = """(() => {
  const light = (colour) => colour.match(/[\\d.]+/g).slice(0, 3)
    .map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4)
    .reduce((sum, value, i) => sum + value * [0.2126, 0.7152, 0.0722][i], 0.05);
  const ground = (node) => {
    const colour = getComputedStyle(node).backgroundColor;
    return colour.endsWith(", 0)") ? ground(node.parentElement) : colour;
  };
  const isFaint = (node) => {
    const style = getComputedStyle(node);
    const isSwatch = node.matches(".swatch");
    const ink = isSwatch ? style.backgroundColor : node.matches("text") ? style.fill : style.color;
    const ratio = light(ink) / light(ground(isSwatch ? node.parentElement : node));
    return Math.max(ratio, 1 / ratio) < (isSwatch ? 3 : 4.5);
  };
  const hasText = (node) => [...node.childNodes].some((child) => child.data?.trim());
  return [...document.querySelectorAll("main *")]
    .filter((node) => (hasText(node) || node.matches(".swatch")) && isFaint(node))
    .map((node) => node.outerHTML);
})()"""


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
                "sweep": {"limits.time": [200, 20]},
                "mode": mode,
            }
            (cls.folder / f"{mode}.yaml").write_text(json.dumps(suite))
            run_veer("compare", cls.folder / f"{mode}.yaml", "--out", cls.folder / mode)
        shutil.copy(EXAMPLES / "u_trap.yaml", cls.folder / "a_floor_with_a_long_name.yaml")
        (cls.folder / "long.yaml").write_text(
            "scenarios: a_floor_with_a_long_name.yaml\nseeds: {from: 1, to: 15}\n"
            "planners: [potential_field, adaptive_astar, {name: astar, heuristic_weight: 2}]"
        )
        run_veer("compare", cls.folder / "long.yaml", "--out", cls.folder / "long")
        cls.browser = Browser()
        cls.addClassCleanup(cls.browser.close)

    def open(self, name: str = "closed_loop/report.html", width: int = 1280) -> None:
        self.page = self.folder / name
        self.browser.open(self.page, width)

    def tearDown(self) -> None:
        self.assertEqual(self.browser.errors, [])
        asked = [url for url in self.browser.requests if not url.startswith("data:")]
        self.assertEqual(asked, [self.page.resolve().as_uri()])

    def in_shell(self, command: str) -> str:
        """As a reader would paste it, with no veer on the PATH."""
        return subprocess.check_output(
            command, shell=True, text=True, cwd=self.folder, env={"PATH": os.defpath}
        )

    def test_opens_with_the_answer_and_its_failures(self) -> None:
        self.open()
        self.assertRegex(self.browser.each(".verdict")[0], "^A tie: .* arrived in 3 of 6 runs")
        self.assertEqual(self.browser.each(".figures .badge"), ["3 timeout"] * 3)
        self.assertLessEqual({"Distance", "Travel cost"}, set(self.browser.each(".figures th")))
        self.assertEqual(len(self.browser.each("#plots .curve")), 3)
        self.assertEqual(len(self.browser.each("#plots .dot")), 18)

    def test_one_choice_of_scenario_narrows_every_section(self) -> None:
        self.open()
        self.browser.choose("Scenario", 1)
        label = f"{SCENARIO} [limits.time=200]"
        self.assertEqual(self.browser.each(".figures .badge"), [])
        self.assertIn("3 of 3 runs", self.browser.each(".verdict")[0])
        self.assertEqual(len(self.browser.each("#plots .dot")), 9)
        self.assertEqual(self.browser.each("#replay .chosen"), [f"{label}, seed 1"])
        self.assertEqual(self.browser.each(".run td:first-child"), [label] * 9)

    def test_a_filter_matches_whole_values(self) -> None:
        self.open()
        for words, count in {"time=20": 9, "time=2": 0, "limits.time=200 3": 3, "timeo": 9}.items():
            self.browser.fill("Filter runs", words)
            self.assertEqual(len(self.browser.each(".run")), count, words)

    def test_plots_any_measure_against_the_swept_key_and_saves_it(self) -> None:
        self.open()
        summary = json.loads((self.page.parent / "summary.json").read_text())
        expansions = summary["sweeps"][0]["steps"][0]["planners"][1]["expansions"]
        figures = [f"{round(expansions[key]):,}" for key in ("value", "low", "high")]
        point = "{} at 200: {} ({} – {})".format(LABELS[1], *figures)
        self.assertIn(point, self.browser.each("#sweeps .mean"))
        self.assertEqual(len(self.browser.each("#sweeps .interval")), 6)

        self.browser.choose("Measure", 0)
        downloads = {"behavior": "allow", "downloadPath": str(self.folder)}
        self.browser.call("Page.setDownloadBehavior", **downloads)
        self.browser.click("#sweeps .save")
        saved = self.folder / "arrivals-against-limits-time.svg"
        while not saved.exists():
            self.browser.settle()
        words = set(ElementTree.parse(saved).getroot().itertext())
        self.assertLessEqual({"Arrivals against limits.time", "100%", "200", *LABELS}, words)

    def test_failures_have_the_first_replays_and_say_why(self) -> None:
        self.open()
        worlds = self.browser.each('select[aria-label="World"] option')
        self.assertEqual([title.endswith(": timeout") for title in worlds], [True] * 3 + [False])
        self.assertIn("12 of 18 runs, with 9 of the 9 failures", self.browser.each("#replay")[0])
        self.assertEqual(self.browser.each(".reason"), ["time_limit"] * 9)
        self.browser.click(".run:nth-child(35)")
        self.browser.click(".details:not([hidden]) .watch")
        self.assertEqual(self.browser.each("#replay .chosen"), [worlds[2]])

    def test_changing_the_world_keeps_the_chosen_planners(self) -> None:
        self.open()
        self.browser.click(".toggles input")
        self.browser.choose("World", 3)
        self.assertEqual(self.browser.each(".panel:not([hidden]) .planner"), LABELS[1:])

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
        first = self.browser.pictures()
        self.assertEqual(len(first), 3)
        self.browser.click(SLIDER, 0.5)
        self.assertNotIn("tick 0 ", self.browser.each("output")[0])
        for before, after in zip(first, self.browser.pictures()):
            self.assertNotEqual(before, after)
        self.browser.click(SLIDER, 0.002)
        self.assertEqual(self.browser.pictures(), first)

    def test_plays_and_pauses(self) -> None:
        self.open()
        self.browser.click(".play")
        while self.browser.each(SLIDER, "node.value") == ["0"]:
            self.browser.settle()
        self.browser.each(".play", "node.textContent === 'Pause' && node.click()")
        paused_at = self.browser.pictures()
        self.browser.value("new Promise((go) => setTimeout(go, 300))")
        self.assertEqual(self.browser.pictures(), paused_at)

    def test_a_rows_copied_command_repeats_its_run_and_writes_a_replay(self) -> None:
        self.open()
        self.browser.click(".run:nth-child(11)")
        self.browser.call("Emulation.setFocusEmulationEnabled", enabled=True)
        self.browser.call("Browser.grantPermissions", permissions=CLIPBOARD)
        self.browser.click(".details:not([hidden]) .copyable button")
        command = self.browser.value("navigator.clipboard.readText()")
        expansions = json.loads(self.in_shell(f"{command} --json"))["expansions"]
        self.assertEqual(f"{expansions:,}", self.browser.each(".run:nth-child(11) td")[8])
        self.assertTrue((self.folder / "out/repeat/run.html").is_file())

    def test_lockstep_names_its_reference_and_shows_blocked_ticks(self) -> None:
        self.open("lockstep/report.html")
        self.assertIn("lockstep, recorded from astar", self.browser.each(".masthead li"))
        every_call = self.browser.each(".figures td")
        self.browser.choose("Calls", 1)
        self.assertNotEqual(self.browser.each(".figures td"), every_call)
        self.in_shell(self.browser.each(".details .command")[3])
        second_trial = untimed_rows(self.page.parent)[1:9:3]
        self.assertEqual(untimed_rows(self.folder / "out/repeat-1"), second_trial)
        self.open("out/repeat-1/report.html")
        self.assertEqual(len(self.browser.pictures()), 3)

    def test_the_keyboard_keeps_the_pager_and_opens_a_row(self) -> None:
        self.open("long/report.html")
        self.browser.value("document.querySelector('.pager button:last-child').focus()")
        for page in (2, 3, 3):
            self.browser.press("Enter")
            self.assertIn(f"page {page} of 3", self.browser.each(".pager")[0])
            self.assertEqual(self.browser.value("document.activeElement.textContent"), "Next")
        self.browser.value("document.querySelector('.run').focus()")
        self.browser.press(" ")
        self.assertEqual(len(self.browser.each(".details:not([hidden])")), 1)

    def test_at_phone_width_no_name_is_cut_or_broken(self) -> None:
        self.open("long/report.html", width=360)
        self.browser.click(".run td")
        self.assertLessEqual(self.browser.value("document.documentElement.scrollWidth"), 360)
        self.assertEqual(self.browser.value(BROKEN_WORDS), [])

    def test_dark_mode_has_contrast(self) -> None:
        self.page = self.folder / "closed_loop/report.html"
        self.browser.open(self.page, dark=True)
        self.assertEqual(self.browser.value(FAINT_TEXT), [])

    def test_a_single_run_has_the_same_player(self) -> None:
        run_veer("run", EXAMPLES / "doors.yaml", "--out", self.folder / "single")
        self.open("single/run.html")
        self.browser.click(SLIDER, 0.998)
        self.assertEqual(self.browser.each(".panel .badge"), ["reached"])
