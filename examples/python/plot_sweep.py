#!/usr/bin/env python3
"""Plots expansions against the size of the map, for a search afresh and for a repair."""

import argparse
import json
import tempfile
from pathlib import Path

import pandas as pd
from matplotlib.figure import Figure

import veer

SIDES = "world.generate.width, world.generate.height"


def sweep(seeds: int) -> pd.DataFrame:
    rooms = Path(__file__).resolve().parents[1] / "compare/rooms.yaml"
    suite = {
        "version": 1,
        "scenarios": [str(rooms)],
        "planners": ["astar", "dstar_lite"],
        "seeds": list(range(seeds)),
        "set": {
            "world.generate": {"kind": "clutter", "size": 2, "density": 0.3},
            "agent.sensor": {"type": "square", "range": 1},
        },
        "sweep": {SIDES: [10, 20, 40, 60, 80]},
    }
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "suite.yaml")
        file.write_text(json.dumps(suite, ensure_ascii=False), encoding="utf-8")  # JSON is YAML.
        return pd.DataFrame(veer.compare(file).rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("picture", type=Path, help="a .png, .svg or .pdf file")
    parser.add_argument("--seeds", type=int, default=20)
    given = parser.parse_args()

    figure = Figure(figsize=(6, 4), layout="constrained")
    axes = figure.subplots()
    for planner, runs in sweep(given.seeds).groupby("planner"):
        by_side = runs.groupby("world.generate.width").expansions
        mean = by_side.mean()
        axes.errorbar(mean.index, mean, 2 * by_side.sem(), marker="o", capsize=3, label=planner)
    axes.set(xlabel="Side of the map, in cells", ylabel="Expansions, ± 2 standard errors")
    axes.legend()
    figure.savefig(given.picture)


if __name__ == "__main__":
    main()
