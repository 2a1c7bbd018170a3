"""Measures how `veer compare` grows with the runs of a suite and with its jobs."""

import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from comparing import VEER

SCENARIO = """
world: {generate: {kind: rooms, width: 32, height: 24, change_rate: 0.2}}
agent: {sensor: {type: square, range: 4}}
"""


@dataclass(order=True)
class Measure:
    seconds: float
    megabytes: float
    report_megabytes: float


def peak_megabytes(process: int) -> float:
    """The sum of the peaks of a process and its workers, so shared pages count more than once."""
    try:
        status = Path(f"/proc/{process}/status").read_text()
        workers = Path(f"/proc/{process}/task/{process}/children").read_text().split()
        own = int(status.split("VmHWM:")[1].split()[0]) / 1000
    except (OSError, IndexError):
        return 0
    return own + sum(peak_megabytes(int(worker)) for worker in workers)


def measure(runs: int, jobs: int) -> Measure:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "rooms.yaml").write_text(SCENARIO)
        (folder / "suite.yaml").write_text(
            "scenarios: [rooms.yaml]\nplanners: [astar, dstar_lite]\n"
            f"seeds: {{from: 1, to: {runs // 2}}}\n"
        )
        command = [VEER, "compare", f"{name}/suite.yaml", "--out", name, "--jobs", str(jobs)]
        began, megabytes = time.perf_counter(), 0.0
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
            while process.poll() is None:
                megabytes = max(megabytes, peak_megabytes(process.pid))
                time.sleep(0.01)
        seconds = time.perf_counter() - began
        if process.returncode != 0:
            sys.exit("veer compare failed")
        return Measure(seconds, megabytes, (folder / "report.html").stat().st_size / 1e6)


def main() -> int:
    small = min(measure(1_000, jobs=2) for _ in range(2))
    large = measure(10_000, jobs=2)
    alone = measure(10_000, jobs=1)
    growth, speed_up = large.seconds / small.seconds, alone.seconds / large.seconds
    print(f"1,000 runs: {small.seconds:.2f} s; 10,000: {large.seconds:.2f} s", end="")
    print(f"; 10,000 with one job: {alone.seconds:.2f} s")
    checks = [
        (growth <= 12, f"ten times the runs take {growth:.1f} times as long (at most 12)"),
        (speed_up >= 1.7, f"two jobs are {speed_up:.2f} times as fast (at least 1.7)"),
        (0 < large.megabytes < 200, f"memory peaks at {large.megabytes:.0f} MB (under 200)"),
        (large.report_megabytes < 10, f"the report is {large.report_megabytes:.1f} MB (under 10)"),
    ]
    for met, text in checks:
        print("ok    " if met else "MISSED", text)
    return 0 if all(met for met, _ in checks) else 1


if __name__ == "__main__":
    sys.exit(main())
