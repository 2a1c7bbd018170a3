"""Runs examples/barn.yaml on each BARN world, and scores the traces as the challenge does."""

import argparse
import csv
import json
import math
import statistics
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from veer_runs import EXAMPLES, PHYSICS, add_common_options, run_scenario, setting

START, GOAL = (-2.25, 3.0), (-2.25, 13.0)
NOISY = ["agent.sensor.noise=0.03", "agent.sensor.dropout=0.05", "agent.command_delay=3"]


@dataclass
class Result:
    world: str
    outcome: str
    seconds: float
    score: float
    clearance: float
    peak_jerk: float


def driving_time(trace: Path) -> float:
    """From the last tick within 0.1 m of the start to the first within 1 m of the goal."""
    ticks = [json.loads(line) for line in trace.read_text().splitlines()]
    left = next(i for i, tick in enumerate(ticks) if math.dist(tick["pose"][:2], START) >= 0.1)
    arrival = next(tick for tick in ticks if math.dist(tick["pose"][:2], GOAL) <= 1)
    return float(arrival["t"] - ticks[max(left - 1, 0)]["t"])


def drive(args: argparse.Namespace, out: Path, world: str, optimal_time: float) -> Result:
    posts = (args.data / "worlds" / f"world_{world}.csv").resolve()
    folder = out / f"world_{world}"
    settings = [setting("world.discs.file", str(posts)), *args.set]
    run = run_scenario(args.veer, EXAMPLES / "barn.yaml", settings, folder)
    measures = (math.inf if run["clearance"] is None else run["clearance"], run["peak_jerk"])
    if run["outcome"] != "reached":
        return Result(world, f"{run['outcome']} ({run['reason']})", math.nan, 0, *measures)
    seconds = driving_time(folder / "trace.jsonl")
    counted = min(max(seconds, 2 * optimal_time), 8 * optimal_time)
    return Result(world, "reached", seconds, optimal_time / counted, *measures)


def report(results: list[Result]) -> None:
    for result in results:
        if result.outcome != "reached":
            print(f"world {result.world}: {result.outcome}")
    times = [result.seconds for result in results if result.outcome == "reached"]
    print(f"success     {len(times)} of {len(results)} ({len(times) / len(results):.1%})")
    print(f"collisions  {sum(result.outcome.startswith('collision') for result in results)}")
    print(f"score       {statistics.mean(result.score for result in results):.4f} of 0.5")
    if times:
        print(f"time        median {statistics.median(times):.2f} s, longest {max(times):.2f} s")
    gaps = [result.clearance for result in results]
    print(f"clearance   median {statistics.median(gaps):.3f} m, least {min(gaps):.3f} m")
    jerks = [result.peak_jerk for result in results]
    print(f"peak jerk   median {statistics.median(jerks):.0f} m/s³")


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev barn", description=__doc__)
    parser.add_argument("worlds", nargs="*", help="numbers of worlds; by default, all")
    parser.add_argument("--noisy", action="store_true", help="the same as " + ", ".join(NOISY))
    parser.add_argument("--physics", action="store_true", help="the same as " + PHYSICS)
    add_common_options(parser)
    args = parser.parse_args()
    args.set = (NOISY if args.noisy else []) + ([PHYSICS] if args.physics else []) + args.set

    table = args.data / "optimal_times.csv"
    if not table.is_file():
        print(f"skipped: {table} is absent; set VEER_DATA to the folder that holds barn/")
        return 0
    with table.open(encoding="utf-8-sig", newline="") as rows:
        optimal = {row["world"]: float(row["optimal_time"]) for row in csv.DictReader(rows)}
    for world in args.worlds:
        if world not in optimal:
            parser.error(f"{table} has no world {world}")

    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(max(args.jobs, 1)) as pool:
        out = args.out or Path(scratch)
        results = list(pool.map(lambda w: drive(args, out, w, optimal[w]), args.worlds or optimal))
    report(results)
    return int(any(result.outcome != "reached" for result in results))


if __name__ == "__main__":
    sys.exit(main())
