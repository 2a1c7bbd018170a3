"""Runs the scenarios that need headings planned, with sensor noise, and prints a table in Markdown."""

import argparse
import statistics
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

from veer_runs import EXAMPLES, add_common_options, run_scenario

YARD = EXAMPLES.parent / "tests" / "manoeuvres" / "yard.yaml"
SCENES: dict[str, tuple[Path, list[str]]] = {
    "car_beside": (YARD, ["agent.goal=[4, 5, 0]"]),
    "car_behind": (YARD, ["agent.goal=[2.5, 4, 3.14]"]),
    "car_behind_unseen": (YARD, ["agent.goal=[2, 4, 0]", "agent.sensor.degrees=270"]),
    "parking": (EXAMPLES / "parking.yaml", []),
    "omni": (EXAMPLES / "omni.yaml", []),
    "cart": (EXAMPLES / "cart.yaml", []),
}


def drive(args: argparse.Namespace, name: str, seed: int) -> Any:
    scenario, settings = SCENES[name]
    out = args.out / f"{name}_{seed}" if args.out else None
    result = run_scenario(args.veer, scenario, [f"seed={seed}", *settings, *args.set], out)
    if result["outcome"] != "reached":
        print(f"{name}, seed {seed}: {result['reason']} at {result['time']:.2f} s", file=sys.stderr)
    return result


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev manoeuvres", description=__doc__)
    parser.add_argument("--runs", type=int, default=20, help="seeds for each row")
    parser.add_argument("--first-seed", type=int, default=1)
    add_common_options(parser)
    args = parser.parse_args()
    if args.runs < 1 or args.first_seed < 0:
        parser.error("--runs must be 1 or more, and --first-seed 0 or more")

    seeds = range(args.first_seed, args.first_seed + args.runs)
    missed = 0
    print("| Scene | Arrived | Touched | Mean time |\n|---|---|---|---|")
    with ThreadPoolExecutor(max(args.jobs, 1)) as pool:
        for name in SCENES:
            results = list(pool.map(partial(drive, args, name), seeds))
            times = [result["time"] for result in results if result["outcome"] == "reached"]
            touches = sum(result["hit"] is not None for result in results)
            mean = f"{statistics.mean(times):.1f} s" if times else ""
            print(f"| `{name}` | {len(times)} of {len(results)} | {touches} | {mean} |", flush=True)
            missed += len(results) - len(times)
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
