"""What the tests of comparisons share."""

import csv
import os
import subprocess
from pathlib import Path

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
VEER = os.environ.get("VEER", str(EXAMPLES.parent / "build" / "veer"))


def run_veer(*words: str | Path, program: str = VEER) -> str:
    return subprocess.run([program, *words], check=True, stdout=subprocess.PIPE, text=True).stdout


def untimed_rows(folder: Path) -> list[dict[str, str]]:
    with (folder / "runs.csv").open(newline="", encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    return [{key: row[key] for key in row if not key.startswith("plan_seconds")} for row in rows]
