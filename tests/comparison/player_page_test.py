"""Watches grid agents, teams and their planners in the player, in real browsers."""

import base64
import itertools
import json
import subprocess
import tempfile
import unittest
from pathlib import Path

from browser import Browser
from comparing import EXAMPLES, VEER, run_veer
from firefox import open_in_firefox

RELEASE_1 = EXAMPLES.parent / "tests/compat/v1/files"
WATCHED = ["doors", "u_trap", "crossing", "ferry", "hills", "barn", "formation"]
COLOUR_AT_THE_MIDDLE = """(() => {
  const canvas = document.querySelector("canvas");
  const dot = new OffscreenCanvas(1, 1).getContext("2d");
  dot.drawImage(canvas, -Math.round(canvas.width / 2), -Math.round(canvas.height / 2));
  return `rgb(${dot.getImageData(0, 0, 1, 1).data.slice(0, 3).join(", ")})`;
})()"""
NOTE_TEXT_BOXES = """CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
  const half = this.measureText(text).width / 2;
  (window.boxes ??= {})[text] = [x - half, y - 5, x + half, y + 5];
}"""
FRAMES_OF_GIF = """(async (data) => {
  const bytes = Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
  const decoder = new ImageDecoder({ data: bytes, type: "image/gif" });
  await decoder.tracks.ready;
  await decoder.completed;
  const { frameCount } = decoder.tracks.selectedTrack;
  const trackPixels = async (frameIndex) => {
    const { image } = await decoder.decode({ frameIndex });
    const canvas = new OffscreenCanvas(image.displayWidth, image.displayHeight).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const { data } = canvas.getImageData(0, 0, image.displayWidth, image.displayHeight);
    return data.filter((_, i) => i %% 4 === 0 && data[i] < 60 && data[i + 2] > 200).length;
  };
  return [frameCount, await trackPixels(0), await trackPixels(frameCount - 1)];
})("%s")"""


class PlayerPageTest(unittest.TestCase):
    browser: Browser
    folder: Path
    replans: dict[str, int]

    @classmethod
    def setUpClass(cls) -> None:
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.replans = {}
        for name in WATCHED:
            words: list[str | Path] = [EXAMPLES / f"{name}.yaml", "--out", cls.folder / name]
            words += ["--planner", "astar"] if name == "doors" else []
            cls.replans[name] = json.loads(run_veer("run", *words, "--json"))["replans"]
        run_veer("merge", RELEASE_1 / "shard0", RELEASE_1 / "shard1", "--out", cls.folder / "old")
        cls.browser = Browser()
        cls.addClassCleanup(cls.browser.close)

    def tearDown(self) -> None:
        self.assertEqual(self.browser.errors, [])

    def open(self, name: str) -> None:
        self.browser.open(self.folder / name / "run.html")

    def legend(self) -> set[str]:
        return set(self.browser.each(".key span"))

    def test_next_replan_stops_at_just_the_replans_of_the_run(self) -> None:
        for name in ("doors", "barn"):
            self.open(name)
            count = self.replans[name]
            self.assertGreater(count, 0)
            self.assertEqual(len(self.browser.each(".marks i")), count)
            for number in [*range(1, count + 1), count]:
                self.browser.click(".next")
                caption = self.browser.each(".panel > small")[0]
                self.assertIn(f"replan {number} of {count} ", caption)
            self.assertIn("route before the replan", self.browser.drawn_in_the_legend_s_colour())

    def test_a_robot_s_unseen_ground_is_drawn(self) -> None:
        self.open("barn")
        drawn = self.browser.drawn_in_the_legend_s_colour()
        self.assertLessEqual({"not seen", "open ground"}, drawn)

    def test_a_search_can_be_followed_in_its_order(self) -> None:
        self.open("doors")
        self.browser.click(".next")
        self.assertIn("expanded, first to last", self.legend())
        stages = set()
        for share in (0, 20, 40, 63):
            self.browser.fill("Share of the search", share)
            stages.update(self.browser.pictures())
        self.assertEqual(len(stages), 4)

    def test_a_potential_field_shows_its_minima_and_walks(self) -> None:
        self.open("u_trap")
        self.assertIn("potential, low to high", self.legend())
        self.assertNotIn("expanded, first to last", self.legend())
        drawn = set()
        for _ in range(self.replans["u_trap"]):
            self.browser.click(".next")
            drawn |= self.browser.drawn_in_the_legend_s_colour()
        self.assertLessEqual({"local minimum", "walk that escaped", "walk that failed"}, drawn)

    def test_water_terrain_and_altitude_are_drawn_and_named(self) -> None:
        self.open("ferry")
        drawn = self.browser.drawn_in_the_legend_s_colour()
        self.assertLessEqual({"water", "traveller", "ferry"}, drawn)
        self.open("hills")
        layers = {"terrain R", "terrain S", "altitude, 0 to 9"}
        self.assertLessEqual(layers, self.browser.drawn_in_the_legend_s_colour())

    def test_each_agent_has_a_colour_and_can_be_followed(self) -> None:
        self.open("crossing")
        names = {f"agent {number}" for number in range(5)}
        self.assertLessEqual(names, self.browser.drawn_in_the_legend_s_colour())
        colours = self.browser.each(".key .disc", "node.style.color")
        self.assertEqual(len(set(colours)), 5)
        self.browser.choose("Follow", 2)
        self.browser.click('[aria-label="Zoom in"]')
        for time in (8, 13):
            self.browser.fill("Time", time)
            self.assertEqual(self.browser.value(COLOUR_AT_THE_MIDDLE), colours[1])

    def test_the_names_of_a_tight_team_are_whole_and_apart(self) -> None:
        for screen in (390, 1280):
            self.browser.open(self.folder / "formation/run.html", width=screen)
            self.browser.value(NOTE_TEXT_BOXES)
            width, height = self.browser.each("canvas", "[node.clientWidth, node.clientHeight]")[0]
            for time in (10, 20, 38, 0):
                self.browser.fill("Time", time)
                boxes = self.browser.value("boxes").values()
                self.assertEqual(len(boxes), 5)
                for left, top, right, bottom in boxes:
                    self.assertTrue(left >= 0 and top >= 0 and right <= width and bottom <= height)
                for a, b in itertools.combinations(boxes, 2):
                    self.assertTrue(a[2] < b[0] or b[2] < a[0] or a[3] < b[1] or b[3] < a[1])

    def test_zooms_and_pans_by_wheel_mouse_and_keys(self) -> None:
        self.open("doors")
        x, y = self.browser.spot_in("canvas", 0.3)
        views = self.browser.pictures()
        mouse = {"y": y, "button": "left"}
        wheel = {"x": x, "y": y, "deltaX": 0, "deltaY": -200, "modifiers": 2}
        self.browser.call("Input.dispatchMouseEvent", type="mouseWheel", **wheel)
        self.browser.settle()
        views += self.browser.pictures()
        for kind, shift in (("mousePressed", 0), ("mouseMoved", 60), ("mouseReleased", 60)):
            self.browser.call("Input.dispatchMouseEvent", type=kind, x=x - shift, **mouse)
        self.browser.settle()
        views += self.browser.pictures()
        for key in ("+", "ArrowDown"):
            self.browser.press(key)
            views += self.browser.pictures()
        self.assertEqual(len(set(views)), 5)
        self.browser.click('[aria-label="Fit the map"]')
        self.assertEqual(self.browser.pictures(), views[:1])

    def test_results_of_release_1_open_with_all_their_rows_and_replays(self) -> None:
        self.browser.open(self.folder / "old/report.html")
        self.assertEqual(len(self.browser.each(".run")), 12)
        for world in range(2):
            self.browser.choose("World", world)
            self.assertEqual(len(self.browser.pictures()), 3)
            self.assertIn("known wall", self.browser.drawn_in_the_legend_s_colour())
        self.assertIn("expanded", self.legend())

    def test_a_report_of_groups_ranks_nothing_and_says_why(self) -> None:
        suite = {"scenarios": str(EXAMPLES / "crossing.yaml"), "planners": ["astar", "greedy"]}
        (self.folder / "groups.yaml").write_text(json.dumps(suite))
        run_veer("compare", self.folder / "groups.yaml", "--out", self.folder / "groups")
        self.browser.open(self.folder / "groups/report.html")
        self.assertRegex(self.browser.each(".verdict")[0], "^Nothing is ranked")
        self.assertIn("ignore the named planner", self.browser.each(".caution")[0])
        self.assertIn("Lower bound of the sum", self.browser.each(".figures th"))

    def test_an_animation_has_a_frame_for_each_tick(self) -> None:
        file = self.folder / "run.gif"
        ticks = json.loads(run_veer("run", EXAMPLES / "hills.yaml", "--animation", file, "--json"))
        self.open("hills")
        data = base64.b64encode(file.read_bytes()).decode()
        frames, first, last = self.browser.value(FRAMES_OF_GIF % data)
        self.assertEqual(frames, ticks["time"] + 1)
        self.assertGreater(last, 3 * first, "the track grows")
        words: list[str | Path] = ["run", EXAMPLES / "hills.yaml", "--animation", "run.mp4"]
        refused = subprocess.run([VEER, *words], capture_output=True, text=True, check=False)
        self.assertEqual((refused.returncode, "must end in .gif" in refused.stderr), (2, True))

    def test_every_kind_of_page_opens_in_firefox(self) -> None:
        (self.folder / "suite.yaml").write_text(
            f"scenarios: {json.dumps(str(EXAMPLES / 'doors.yaml'))}\nplanners: [astar, auto]\n"
            "seeds: [1, 2]\nsweep: {limits.time: [5, 500]}"
        )
        run_veer("compare", self.folder / "suite.yaml", "--out", self.folder / "swept")
        pages = sorted(self.folder.glob("*/*.html"))
        broken = self.folder / "broken.html"
        broken.write_text(pages[0].read_text("utf-8").replace("new Tape(", "new Missing("), "utf-8")
        *reports, of_broken = open_in_firefox([*pages, broken])
        self.assertEqual(reports, [{"errors": [], "drawn": True}] * len(pages))
        self.assertIn("Missing", of_broken["errors"][0])
