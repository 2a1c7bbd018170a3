"""Drives through generated and recorded crowds in both plants, and prints a table in Markdown."""

import argparse
import csv
import math
import random
import statistics
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from veer_runs import EXAMPLES, add_common_options, run_scenario, setting

PLANTS = ("kinematic", "mujoco")
TOWARDS = 0.05  # m/s: a robot that closes faster than this at a touch was moving towards it.
ROUGH = [
    "world.movers.0.legs=true",
    "agent.sensor.sweep=0.075",
    "agent.sensor.rate=10",
    "agent.pose_noise={position: 0.03, yaw: 0.01}",
    "agent.odometry={fix_interval: 0.2, distance_error: 0.02, yaw_drift: 0.01}",
]


@dataclass
class Scene:
    name: str
    scenario: str
    settings_for: Callable[[int], list[str]] = lambda seed: []


def through_recording(file: Path) -> Callable[[int], list[str]]:
    """A route of 10 m in any direction, whose middle someone passes 3 s after the start."""
    with file.open(encoding="utf-8-sig", newline="") as rows:
        sightings = [[float(row[key]) for key in "txy"] for row in csv.DictReader(rows)]

    def settings_for(seed: int) -> list[str]:
        draw = random.Random(f"{file.name} {seed}")
        time, x, y = sightings[int(draw.random() * len(sightings))]
        way = draw.random() * 2 * math.pi
        dx, dy = 5 * math.cos(way), 5 * math.sin(way)
        people = {"tracks": str(file), "radius": 0.25, "from": time - 3, "appear_beyond": 2}
        return [
            setting("world", {"bounds": [x - 10, y - 10, x + 10, y + 10], "movers": [people]}),
            setting("agent.start", [x - dx, y - dy, way]),
            setting("agent.goal", [x + dx, y + dy]),
        ]

    return settings_for


def in_dynabarn(worlds: list[Path], seed: int) -> list[str]:
    """The benchmark's arena, start and goal, from a random moment of one of its worlds."""
    draw = random.Random(f"dynabarn {seed}")
    world = worlds[int(draw.random() * len(worlds))]
    cylinders = {"tracks": str(world), "radius": 0.5, "from": 60 * draw.random(), "repeat": True}
    boxes = [[-10, 9.85, 10, 10], [-10, -10, 10, -9.85], [-10, -10, -9.85, 10]]
    walls = [{"at": 0, "block": box} for box in boxes]
    arena = {"bounds": [-10.5, -10.5, 13, 10.5], "events": walls, "movers": [cylinders]}
    return [
        setting("world", arena),
        "agent.start=[11, 0, 3.14]",
        "agent.goal=[-9, 0]",
        "agent.goal_tolerance=1",
    ]


def list_scenes(data: Path) -> list[Scene]:
    scenes = [
        Scene("concourse", "crowd.yaml"),
        Scene("concourse_rough", "crowd.yaml", lambda seed: ROUGH),
        Scene("concourse_packed", "crowd.yaml", lambda seed: ["world.movers.0.count=30"]),
    ]
    recordings = sorted(data.resolve().glob("crowds/*.csv"))
    scenes += [Scene(file.stem, "crowd.yaml", through_recording(file)) for file in recordings]
    if worlds := sorted(data.resolve().glob("dynabarn/world_*.csv")):
        scenes.append(Scene("dynabarn", "crowd.yaml", partial(in_dynabarn, worlds)))
    if not recordings or not worlds:
        print(f"skipped some recorded crowds: {data} lacks crowds/ or dynabarn/", file=sys.stderr)
    return scenes + [Scene(name, f"robots_in_a_{name}.yaml") for name in ("circle", "corridor")]


def drive(args: argparse.Namespace, scene: Scene, plant: str, seed: int) -> Any:
    settings = [f"seed={seed}", f"agent.body.plant={plant}", *scene.settings_for(seed), *args.set]
    out = args.out / f"{scene.name}_{plant}_{seed}" if args.out else None
    result = run_scenario(args.veer, EXAMPLES / scene.scenario, settings, out)
    if result["outcome"] != "reached":
        failure = f"{result['reason']} at {result['time']:.2f} s"
        print(f"{scene.name}, {plant}, seed {seed}: {failure}", file=sys.stderr)
    return result


def table_row(scene: Scene, plant: str, results: list[Any]) -> str:
    arrivals = [result for result in results if result["outcome"] == "reached"]
    touches = [result for result in results if result["hit"]]
    gaps = [result["clearance"] for result in arrivals if result["clearance"] is not None]
    cells = [
        f"`{scene.name}`",
        plant,
        f"{len(arrivals)} of {len(results)}",
        str(len(touches)),
        str(sum(result["closing_speed"] > TOWARDS for result in touches)),
        f"{statistics.mean(result['time'] for result in arrivals):.1f} s" if arrivals else "",
        f"{statistics.median(gaps):.2f} m" if gaps else "",
    ]
    return f"| {' | '.join(cells)} |"


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev crowds", description=__doc__)
    parser.add_argument("scenes", nargs="*", help="names from the table; by default, all")
    parser.add_argument("--runs", type=int, default=20, help="seeds for each row")
    parser.add_argument("--first-seed", type=int, default=1)
    parser.add_argument("--plant", choices=PLANTS, help="only this one")
    add_common_options(parser)
    args = parser.parse_args()
    if args.runs < 1 or args.first_seed < 0:
        parser.error("--runs must be 1 or more, and --first-seed 0 or more")
    scenes = {scene.name: scene for scene in list_scenes(args.data)}
    for name in args.scenes:
        if name not in scenes:
            parser.error(f"there is no scene '{name}'; choose from {', '.join(scenes)}")

    seeds = range(args.first_seed, args.first_seed + args.runs)
    print("| Scene | Plant | Arrived | Touched | Moving towards | Mean time | Median clearance |")
    print("|---|---|---|---|---|---|---|")
    with ThreadPoolExecutor(max(args.jobs, 1)) as pool:
        for name in args.scenes or scenes:
            for plant in [args.plant] if args.plant else PLANTS:
                results = list(pool.map(partial(drive, args, scenes[name], plant), seeds))
                print(table_row(scenes[name], plant, results), flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())
