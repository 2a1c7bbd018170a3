"""The manual's commands run, its samples load or compile, and its links resolve."""

import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from pages import ROOT, Block, all_blocks, anchors, blocks, pages, relative_links

VEER = Path(os.environ.get("VEER", ROOT / "build" / "veer")).resolve()

# Small files that stand in for those which the manual expects a reader to have.
STAND_INS = {
    "arena.map.scen": "hall.map.scen",
    "depot.yaml": "floor.yaml",
    "doors.yaml": "grid.yaml",
    "floors/first.yaml": "terrain.yaml",
}
STAND_IN_FOLDER = ROOT / "tests/compat/v1/files"
# A step so far from the walls that it costs the same with any margin.
DEPOT_QUERIES = "version 1\n0 depot.map 9 5 0 0 1 0 1\n"

# The rest of a scenario, for a sample that shows only some sections.
OTHER_SECTIONS = {
    "world": f"world: {{rows: {['.' * 12 + 'W' * 12 + '.' * 24] * 2 + ['.' * 48] * 14}}}\n",
    "agents?": "agent: {start: [1, 7], goal: [30, 7]}\n",
}


def has_key(sample: str, key: str) -> bool:
    return re.search(f"^{key}:", sample, re.MULTILINE) is not None


def veer_commands(block: Block) -> list[str]:
    lines = block.text.replace("\\\n", " ").splitlines()
    return [line for line in lines if re.match(r"(\./)?(build/)?veer ", line)]


def squeezed(code: str) -> str:
    return "".join(code.split())


def as_source(number: int, sample: Block) -> str:
    """Puts a sample in a namespace of its own and, unless it defines a function, in a function."""
    include = re.compile(r"^#include.*$", re.MULTILINE)
    body = f'#line {sample.line} "{sample.page}"\n{include.sub("", sample.text)}'
    if not re.search(r"^(class |[\w:]+ \w+\([^;\n]*\) (try )?\{)", sample.text, re.MULTILINE):
        body = f"auto statements(){{\n{body}}}"
    return "\n".join([*include.findall(sample.text), f"namespace sample_{number} {{", body, "}\n"])


class Manual(unittest.TestCase):
    def checkout(self) -> Path:
        """A scratch folder with the examples, the program and the stand-ins."""
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        shutil.copytree(STAND_IN_FOLDER, folder, dirs_exist_ok=True)
        shutil.copytree(ROOT / "examples", folder / "examples")
        for name, stand_in in STAND_INS.items():
            (folder / name).parent.mkdir(exist_ok=True)
            shutil.copy(STAND_IN_FOLDER / stand_in, folder / name)
        (folder / "depot.scen").write_text(DEPOT_QUERIES)
        (folder / "build").mkdir()
        (folder / "build/veer").symlink_to(VEER)
        return folder

    def check_runs(self, command: str, folder: Path) -> None:
        done = subprocess.run(
            ["bash", "-o", "pipefail", "-c", f'PATH="$PWD/build:$PATH"; {command}'],
            cwd=folder,
            capture_output=True,
            text=True,
            check=False,
        )
        self.assertEqual(done.returncode, 0, f"\n{command}\n{done.stdout}{done.stderr}")

    def test_commands_succeed_in_the_order_of_their_page(self) -> None:
        commands = 0
        for page in pages():
            folder = self.checkout()
            for block in blocks(page, "sh"):
                for command in veer_commands(block):
                    commands += 1
                    with self.subTest(block.place):
                        self.check_runs(command, folder)
        self.assertGreater(commands, 0)

    def test_scenarios_and_suites_load(self) -> None:
        folder = self.checkout()
        samples = all_blocks("yaml")
        self.assertTrue(samples)
        for number, sample in enumerate(samples):
            with self.subTest(sample.place):
                text = sample.text
                if has_key(text, "scenarios"):
                    command = f"veer compare sample.yaml --out out/{number} --shard 0/50"
                else:
                    text += "".join(
                        rest for key, rest in OTHER_SECTIONS.items() if not has_key(text, key)
                    )
                    command = "veer run sample.yaml"
                (folder / "sample.yaml").write_text(text, encoding="utf-8")
                self.check_runs(command, folder)
                # Where the page says "Save this as `NAME`, and run `COMMAND`", do so.
                if asked := re.match(r"Save this as `(.+?)`[^`]+`(.+?)`", sample.introduction):
                    (folder / asked[1]).write_text(sample.text, encoding="utf-8")
                    self.check_runs(asked[2], folder)

    def test_code_compiles_or_comes_from_an_example(self) -> None:
        examples = [squeezed(file.read_text()) for file in ROOT.glob("examples/*/*.[ch]pp")]
        samples = all_blocks("cpp")
        self.assertTrue(samples)
        source = '#include "tests/manual/given.hpp"\n' + "".join(
            as_source(number, sample)
            for number, sample in enumerate(samples)
            if not any(squeezed(sample.text) in example for example in examples)
        )
        patterns = ("*/include", "planners/*/include")
        includes = [f"-I{folder}" for pattern in patterns for folder in ROOT.glob(pattern)]
        compiler = [os.environ.get("CXX", "c++"), "-std=c++20", "-fsyntax-only", f"-I{ROOT}"]
        done = subprocess.run(
            [*compiler, *includes, "-xc++", "-"],
            input=source,
            capture_output=True,
            text=True,
            check=False,
        )
        self.assertEqual(done.returncode, 0, done.stderr)

    def test_links_and_images_resolve(self) -> None:
        links = [(page, link) for page in pages() for link in relative_links(page)]
        self.assertTrue(links)
        broken = []
        for page, link in links:
            path, _, anchor = link.partition("#")
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.relative_to(ROOT)}: {link}")
        self.assertFalse(broken, "\n" + "\n".join(broken))
