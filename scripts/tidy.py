"""Runs clang-tidy over C++ sources, a target at a time.

Nearly all of clang-tidy's time goes on library headers, so the sources of one target are joined
into one file and those headers are read once.
"""

import argparse
import json
import shlex
import subprocess
import sys
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Unit:
    """Sources with the same Unit can be checked together."""

    name: str
    flags: tuple[str, ...]


def units_by_source(build: Path) -> dict[Path, Unit]:
    units = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"])
        output = words.index("-o")
        folder = next(part for part in Path(words[output + 1]).parts if part.endswith(".dir"))
        units[Path(entry["file"]).resolve()] = Unit(Path(folder).stem, tuple(words[1:output]))
    return units


def unit_outside_the_build(source: Path, known: dict[Path, Unit]) -> Unit:
    """A source of a separate project, such as a fuzzer, gets every include folder in use."""
    includes: dict[str, None] = {}
    for unit in set(known.values()):
        for before, flag in zip(("",) + unit.flags, unit.flags):
            if flag.startswith("-I"):
                includes[flag] = None
            elif before == "-isystem":
                includes[f"-isystem{flag}"] = None
    return Unit(str(source.relative_to(Path.cwd())), ("-std=c++20", *includes))


def passes(unit: Unit, sources: list[Path], joined: Path) -> bool:
    joined.write_text("".join(f'#include "{source}"\n' for source in sources))
    command = ["clang-tidy", "--quiet", "--config-file=.clang-tidy", str(joined), "--", *unit.flags]
    began = time.monotonic()
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    print(f"clang-tidy: {unit.name} ({time.monotonic() - began:.0f} s)", flush=True)
    if result.returncode != 0:
        print(result.stdout or result.stderr, flush=True)
    return result.returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, required=True, help="a configured build folder")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("sources", type=Path, nargs="+")
    arguments = parser.parse_args()

    known = units_by_source(arguments.build)
    groups: dict[Unit, list[Path]] = defaultdict(list)
    for source in sorted(path.resolve() for path in arguments.sources):
        groups[known.get(source) or unit_outside_the_build(source, known)].append(source)

    # The largest go first, so that no core is left with a long one at the end.
    order = sorted(groups, key=lambda unit: -sum(path.stat().st_size for path in groups[unit]))
    with ThreadPoolExecutor(arguments.jobs) as pool:
        results = [
            pool.submit(passes, unit, groups[unit], arguments.build / f"joined_{number}.cpp")
            for number, unit in enumerate(order)
        ]
    return 0 if all(result.result() for result in results) else 1


if __name__ == "__main__":
    sys.exit(main())
