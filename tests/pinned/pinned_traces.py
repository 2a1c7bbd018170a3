"""Holds the traces of a set of runs to the hashes in hashes.json.

A hash covers parsed values, so a trace may be spaced differently and may gain keys. After a change
that is meant to alter a run, check that run, then pass --update.
"""

import argparse
import hashlib
import json
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

HASHES = Path(__file__).with_name("hashes.json")
KEYS = ("t", "agent", "pose", "status", "reason", "plan_cost", "state")


def trace_hash(veer: Path, arguments: str) -> str:
    with tempfile.TemporaryDirectory() as out:
        command = [str(veer), "run", *shlex.split(arguments), "--out", out]
        run = subprocess.run(command, capture_output=True, text=True, check=False)
        if run.returncode not in (0, 1):
            sys.exit(f"{arguments}: {run.stderr}")
        lines = Path(out, "trace.jsonl").read_text().splitlines()
    ticks = [json.loads(line, parse_int=float) for line in lines]
    values = json.dumps([[tick.get(key) for key in KEYS] for tick in ticks])
    return hashlib.sha256(values.encode()).hexdigest()[:16]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("veer", type=Path)
    parser.add_argument("--update", action="store_true")
    args = parser.parse_args()
    pinned = json.loads(HASHES.read_text())
    found = {arguments: trace_hash(args.veer, arguments) for arguments in pinned}
    changed = [arguments for arguments in pinned if found[arguments] != pinned[arguments]]
    for arguments in changed:
        print(f"changed: veer run {arguments}")
    if args.update:
        HASHES.write_text(json.dumps(found, indent=2) + "\n")
    return int(bool(changed) and not args.update)


if __name__ == "__main__":
    sys.exit(main())
