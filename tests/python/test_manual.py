import pathlib
import re
import shutil
import subprocess
import sys

import pytest

MANUAL = (pathlib.Path(__file__).parents[2] / "docs/python.md").read_text()


def test_its_examples_run_and_find_the_line(tmp_path, cpu):
    if not shutil.which("oclgrind"):
        pytest.skip("Oclgrind is not installed")
    blocks = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)
    assert len(blocks) == 7 and all(block.count("\n") < 10 for block in blocks)
    # Dask's workers import the script, and need not repeat it.
    script = 'if __name__ == "__main__":\n' + re.sub(r"(?m)^(?=.)", "    ", "".join(blocks))
    (tmp_path / "manual.py").write_text(script)
    ended = subprocess.run([sys.executable, "manual.py"], cwd=tmp_path, capture_output=True, text=True, check=False)
    assert ended.returncode == 0, ended.stderr
    line = script[: script.index("atomic_inc")].count("\n") + 1
    assert re.match(rf"(read|write) {line} .*'counts'", ended.stdout), ended.stdout
