"""What the scripts that score many runs of the program share."""

import argparse
import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Any

EXAMPLES = Path(__file__).resolve().parents[1] / "examples"
PHYSICS = "agent.body.plant=mujoco"


def add_common_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE")
    parser.add_argument("--out", type=Path, help="keep each trace and picture in this folder")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--veer", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--data", type=Path, required=True, help=argparse.SUPPRESS)


def setting(key: str, value: object) -> str:
    return f"{key}={json.dumps(value, ensure_ascii=False)}"


def run_scenario(veer: Path, scenario: Path, settings: list[str], out: Path | None) -> Any:
    """What `veer run --json` prints. Bad input ends the script."""
    command = [str(veer), "run", str(scenario), "--json", *(["--out", str(out)] if out else [])]
    for each in settings:
        command += ["--set", each]
    run = subprocess.run(command, capture_output=True, text=True, check=False)
    if run.returncode not in (0, 1):
        sys.exit(run.stderr.strip() or f"{scenario}: veer ended with {run.returncode}")
    return json.loads(run.stdout)
