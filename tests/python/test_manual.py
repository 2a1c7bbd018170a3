import re
import shutil

import pytest


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_samples_run(page, examples, tmp_path, monkeypatch):
    samples = re.findall(r"```python\n(.*?)```", (examples.parent / page).read_text(), re.DOTALL)
    shutil.copytree(examples, tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    assert samples
    for sample in samples:
        exec(sample, {})
