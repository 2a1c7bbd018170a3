"""Checks the checks: plants each fault, one at a time, in a copy of the checkout."""

import argparse
import subprocess
import sys
import tomllib
from dataclasses import dataclass
from pathlib import Path

FAULTS = Path("tests/mutation/faults.toml")
COPY = Path("build/mutate/checkout")
BUILD = Path("build/mutate/build")
QUICK_BUILD = ["-DCMAKE_UNITY_BUILD=ON", "-DCMAKE_CXX_FLAGS_RELEASE=-O1"]
# A fault may send a search round for ever. That also counts as caught.
TEST_SECONDS = 120


@dataclass(frozen=True)
class Fault:
    name: str
    file: str
    find: str
    replace: str
    tests: list[str]

    def planted_in(self, source: str) -> str:
        if (count := source.count(self.find)) != 1:
            sys.exit(f"{FAULTS}: the text to find for {self.name} is {count} times in {self.file}")
        return source.replace(self.find, self.replace)


def run(*command: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)


def must_run(*command: str | Path) -> str:
    result = run(*command)
    if result.returncode != 0:
        sys.exit(f"{result.stdout}{result.stderr}failed: {' '.join(map(str, command))}")
    return result.stdout


def copy_checkout() -> None:
    """Leaves unchanged files alone, so that a second run rebuilds little."""
    listing = must_run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard")
    files = {Path(name) for name in listing.split("\0") if Path(name).is_file()}
    for copy in list(COPY.rglob("*")):
        if copy.is_file() and copy.relative_to(COPY) not in files:
            copy.unlink()
    for file in files:
        copy = COPY / file
        if not copy.exists() or copy.read_bytes() != file.read_bytes():
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(file.read_bytes())


def passes(test: str) -> bool:
    """A fault that does not compile proves nothing, so a failed build ends the run."""
    must_run("cmake", "--build", BUILD, "--target", test)
    options = ["--no-tests=error", "--timeout", str(TEST_SECONDS), "-R", f"^{test}$"]
    return run("ctest", "--test-dir", BUILD, *options).returncode == 0


def test_that_catches(fault: Fault) -> str | None:
    file = COPY / fault.file
    source = file.read_text()
    try:
        file.write_text(fault.planted_in(source))
        return next((test for test in fault.tests if not passes(test)), None)
    finally:
        file.write_text(source)


def main() -> int:
    known = {entry["name"]: Fault(**entry) for entry in tomllib.loads(FAULTS.read_text())["fault"]}
    parser = argparse.ArgumentParser(prog="./dev mutate", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"from {', '.join(known)}")
    parser.add_argument("--check", action="store_true", help="only check that each still applies")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(known):
        parser.error(f"{FAULTS} has no fault named {', '.join(sorted(unknown))}")
    faults = [known[name] for name in arguments.names or known]
    for fault in faults:
        fault.planted_in(Path(fault.file).read_text())
    if arguments.check:
        return 0

    copy_checkout()
    must_run("cmake", "-S", COPY, "-B", BUILD, "-G", "Ninja", "-DVEER_BUILD_TESTS=ON", *QUICK_BUILD)
    for test in sorted({test for fault in faults for test in fault.tests}):
        if not passes(test):
            sys.exit(f"{test} fails with no fault planted")

    caught = 0
    for fault in faults:
        catcher = test_that_catches(fault)
        caught += catcher is not None
        print(f"{fault.name:40}{f'caught by {catcher}' if catcher else 'MISSED'}", flush=True)
    print(f"{caught} of {len(faults)} faults were caught")
    return 0 if caught == len(faults) else 1


if __name__ == "__main__":
    sys.exit(main())
