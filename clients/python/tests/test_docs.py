"""Runs the Python examples of the documentation. The README's needs Triton, and is skipped without it."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[3]


def run_example(page: str, folder: Path) -> str:
    """Runs the Python blocks of a page as one program, and returns its output."""
    program = folder / "example.py"  # Triton reads the source of a kernel from its file
    program.write_text("\n".join(re.findall(r"```python\n(.*?)```", (CHECKOUT / page).read_text("utf-8"), re.DOTALL)))
    return subprocess.run([sys.executable, program], cwd=CHECKOUT, stdout=subprocess.PIPE, text=True, check=True).stdout


def test_readme(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    pytest.importorskip("triton")
    monkeypatch.setenv("TRITON_CACHE_DIR", str(tmp_path))
    assert run_example("README.md", tmp_path) == "[]\n"


def test_manual(tmp_path: Path) -> None:
    shown = re.findall(r"```text\n(.*?)```", (CHECKOUT / "docs/python.md").read_text("utf-8"), re.DOTALL)
    assert shown
    assert run_example("docs/python.md", tmp_path) == "".join(shown)
