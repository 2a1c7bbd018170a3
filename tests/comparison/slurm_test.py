"""What veer-slurm submits, as seen by stand-ins for sbatch and scontrol."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from comparing import EXAMPLES, VEER

SCRIPT = EXAMPLES.parent / "scripts" / "veer-slurm.sh"
SBATCH = """#!/bin/sh
echo "${SBATCH_ARRAY_INX:+--array=$SBATCH_ARRAY_INX }$*" >>jobs
echo '41;cluster'
"""


class SlurmTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.install("sbatch", SBATCH)
        self.install("scontrol", "#!/bin/sh\necho 'MaxArraySize            = 20'\n")

    def install(self, name: str, script: str) -> None:
        (self.folder / name).write_text(script)
        (self.folder / name).chmod(0o755)

    def submit(self, *words: str, **variables: str) -> subprocess.CompletedProcess[str]:
        (self.folder / "jobs").write_text("")
        path = f"{self.folder}{os.pathsep}{os.environ['PATH']}"
        return subprocess.run(
            [SCRIPT, EXAMPLES / "compare.yaml", "out", *words],
            cwd=self.folder,
            env=os.environ | {"PATH": path, "VEER": VEER} | variables,
            capture_output=True,
            text=True,
        )

    def options_of_jobs(self) -> list[list[str]]:
        """Those that bear on arrays and time, with any value that stands alone."""
        jobs = (self.folder / "jobs").read_text().splitlines()
        wanted = ("-a", "--ar", "--time", "0-")
        return [[word for word in job.split() if word.startswith(wanted)] for job in jobs]

    def test_only_the_shards_are_an_array(self) -> None:
        for form in ("--array=0-19%4", "--array 0-19%4", "-a 0-19%4", "-a0-19%4", "--arr=0-19%4"):
            with self.subTest(form):
                done = self.submit("20", *form.split(), "--time=5")
                self.assertEqual(done.returncode, 0, done.stderr)
                self.assertEqual(
                    self.options_of_jobs(), [["--array=0-19%4", "--time=5"], ["--time=5"]]
                )
        self.submit("20", SBATCH_ARRAY_INX="0-3")
        self.assertEqual(self.options_of_jobs(), [["--array=0-19"], []])

    def test_submits_nothing_that_cannot_run(self) -> None:
        for words, cause in (
            ("21", "MaxArraySize; use at most 20"),
            ("20 --array=1-20%4", "past the last shard, which is 19"),
            ("20 --array=3,020,5", "past the last shard"),
            ("20 --array=%4", "must list shards"),
            ("20 -a", "needs a value"),
        ):
            with self.subTest(words):
                done = self.submit(*words.split())
                self.assertEqual(done.returncode, 2)
                self.assertIn(cause, done.stderr)
                self.assertEqual(self.options_of_jobs(), [])

    def test_leaves_the_limit_to_sbatch_if_scontrol_fails(self) -> None:
        self.install("scontrol", "#!/bin/sh\nexit 1\n")
        self.submit("21", "--array=3,5-9:2")
        self.assertEqual(self.options_of_jobs(), [["--array=3,5-9:2"], []])
