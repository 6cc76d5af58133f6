"""Tests of the installed package, with the commands that were built for it."""

import os
import pickle
import subprocess
import sysconfig
from collections.abc import Callable
from pathlib import Path

import pytest

import ptxpeg

HEADER = ".version 8.5\n.target sm_90\n.address_size 64\n"

GOOD = f"""{HEADER}.entry k(.param .u32 n)
{{
.reg .b32 x; // scratch
add.s32 x, x, -1;
cp.async.commit_group;
}}
"""

TYPO = GOOD.replace("add.s32", "addd.s32")

# Each thread stores to its own word and loads the word of the thread 32 places on, which races with more than one warp.
RACE = f"""{HEADER}.entry shift(.param .u64 out)
{{
.shared .b32 tile[1056];
.reg .b32 t, at, v;
.reg .b64 p;
mov.u32 t, %tid.x;
mov.u32 at, tile;
mad.lo.s32 at, t, 4, at;
st.shared.b32 [at], t;
ld.shared.b32 v, [at+128];
ld.param.u64 p, [out];
st.global.b32 [p], v;
}}
"""

FUNCTIONS = [ptxpeg.parse, ptxpeg.check, ptxpeg.lint, ptxpeg.info, ptxpeg.format, lambda new: ptxpeg.diff(GOOD, new)]


def write(path: Path, text: str) -> Path:
    path.write_text(text)
    return path


@pytest.mark.parametrize("command", ["ptxpeg", "ptxls"])
def test_commands_are_installed(command: str) -> None:
    path = Path(sysconfig.get_path("scripts"), command)
    assert subprocess.run([path, "--version"], capture_output=True, text=True, check=True).stdout.startswith(command)


def test_parse() -> None:
    assert "resolved" not in ptxpeg.parse(GOOD)["statements"][3]["body"]["statements"][1]
    add = ptxpeg.parse(GOOD, resolve=True)["statements"][3]["body"]["statements"][1]
    assert [operand["resolved"]["role"] for operand in add["operands"]] == ["written", "read", "read"]
    assert add["operands"][2]["resolved"]["bits"] == 0xFFFFFFFF


def test_several_modules(tmp_path: Path) -> None:
    paths = [write(tmp_path / name, GOOD) for name in ("a.ptx", "b.ptx")]
    assert [Path(module["file"]) for module in ptxpeg.info(tmp_path)] == paths
    with pytest.raises(ptxpeg.Error, match="one module, but the source has 2"):
        ptxpeg.parse(tmp_path)


def test_check() -> None:
    assert ptxpeg.check(GOOD) == []
    assert [w.code for w in ptxpeg.check(TYPO, lenient=True)] == ["unknown-instruction"]
    assert ptxpeg.check(TYPO + ".entry other() { ret; }", kernel="other") == []
    with pytest.raises(ptxpeg.PTXError, match="needs sm_80"):
        ptxpeg.check(GOOD, target="sm_75")
    with pytest.raises(ptxpeg.PTXError, match="sm_80"):
        ptxpeg.check(GOOD, gpu="sm_80")


def test_zero_is_a_value() -> None:
    with pytest.raises(ptxpeg.PTXError) as caught:
        ptxpeg.check(HEADER + ".entry k() {\n" + "add.s32;\n" * 60 + "}", max_errors=0)
    assert len(caught.value.diagnostics) == 60


@pytest.mark.parametrize("function", FUNCTIONS)
def test_errors_carry_diagnostics(function: Callable[[ptxpeg.Source], object], tmp_path: Path) -> None:
    path = write(tmp_path / "k.ptx", TYPO)
    with pytest.raises(ptxpeg.PTXError) as caught:
        function(path)
    (error,) = caught.value.diagnostics
    assert (error.severity, error.code, error.file) == ("error", "unknown-instruction", str(path))
    assert error.span == ptxpeg.Span(7, 1, 7, 5)
    assert error.fixes[0].edits == (ptxpeg.Edit(error.span, "add"),)
    assert str(caught.value).startswith(f"{path}:7:1: error: unknown instruction `addd`")
    assert pickle.loads(pickle.dumps(caught.value)).diagnostics == [error]


@pytest.mark.parametrize("function", FUNCTIONS)
def test_missing_file(function: Callable[[ptxpeg.Source], object], tmp_path: Path) -> None:
    with pytest.raises(ptxpeg.Error, match="absent") as caught:
        function(tmp_path / "absent.ptx")
    assert not isinstance(caught.value, ptxpeg.PTXError)


def test_bad_arguments() -> None:
    with pytest.raises(ptxpeg.Error, match="not a known target"):
        ptxpeg.check(GOOD, target="--fix")
    with pytest.raises(TypeError, match="not NoneType"):
        ptxpeg.check(None)


def test_a_str_is_never_a_path(tmp_path: Path) -> None:
    with pytest.raises(ptxpeg.PTXError, match=r"pass a pathlib\.Path"):
        ptxpeg.check(str(write(tmp_path / "k.ptx", GOOD)))
    with pytest.raises(ptxpeg.PTXError) as caught:
        ptxpeg.check(TYPO)
    assert "pathlib" not in str(caught.value)


@pytest.mark.parametrize("name", ["-", "-o", "a b;é.ptx"])
def test_a_path_is_never_a_flag(name: str, tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)
    assert ptxpeg.format(write(Path(name), GOOD)) == ptxpeg.format(GOOD)


def test_warnings_name_the_caller() -> None:
    with pytest.warns(ptxpeg.PTXWarning, match="addd") as caught:
        ptxpeg.format(TYPO, lenient=True)
    assert caught[0].filename == __file__
    assert caught[0].message.diagnostic.code == "unknown-instruction"


def test_lint() -> None:
    (warning,) = ptxpeg.lint(RACE)
    assert (warning.severity, warning.code, warning.function) == ("warning", "race", "shift")
    assert any(note.span for note in warning.notes)
    assert ptxpeg.lint(RACE, disable="race") == ptxpeg.lint(RACE, disable=["race", "extern"]) == []


def test_lint_launch() -> None:
    assert [warning.code for warning in ptxpeg.lint(RACE, block=64)] == ["race"]
    two = RACE + ".entry other() { ret; }"
    result = ptxpeg.lint(two, kernel="shift", block=(16, 2), grid=[3, 2], shared=256, args={0: 4096})
    assert result == []
    (run,) = result.kernels
    assert (run["file"], run["name"], run["finished"]) == ("<stdin>", "shift", True)
    for flag in ("--block 16,2", "--grid 3,2", "--shared 256", "--arg 0=4096"):
        assert flag in run["launch"]


def test_info() -> None:
    (module,) = ptxpeg.info(GOOD + ".entry other() { ret; }", kernel="other")
    assert (module["target"], [kernel["name"] for kernel in module["kernels"]]) == ("sm_90", ["other"])


def test_format() -> None:
    assert "\tadd.s32 \tx, x, -1;\n" in ptxpeg.format(GOOD)
    assert "scratch" not in ptxpeg.format(GOOD, strip_comments=True)
    assert ".file" not in ptxpeg.format(GOOD + '.file 1 "k.cu"', strip_debug=True)


def test_bytes_that_are_not_utf8_survive() -> None:
    formatted = ptxpeg.format(GOOD.encode() + b"// caf\xe9\n")
    assert formatted.encode(errors="surrogateescape").endswith(b"// caf\xe9\n")
    assert ptxpeg.format(formatted) == formatted


def test_diff(tmp_path: Path) -> None:
    changed = GOOD.replace("-1", "-2")
    assert ptxpeg.diff(GOOD, GOOD.replace(" x", " y")) == []
    (change,) = ptxpeg.diff(GOOD, changed, context=0)
    assert (change["oldModule"], change["newModule"]) == ("old", "new")
    assert [line["op"] for line in change["hunks"][0]["lines"]] == ["-", "+"]
    assert ptxpeg.diff(write(tmp_path / "k.ptx", GOOD), changed, context=0)[0]["hunks"] == change["hunks"]
    assert "hunks" not in ptxpeg.diff(GOOD, changed, stat=True)[0]


@pytest.mark.skipif(os.name == "nt", reason="the stand-in is a shell script")
@pytest.mark.parametrize(("script", "message"), [("kill -9 $$", "status -9"), ("echo no memory >&2", "no memory")])
def test_a_crash_is_no_pass(script: str, message: str, tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    command = write(tmp_path / "crash", f"#!/bin/sh\n{script}\n")
    command.chmod(0o700)
    monkeypatch.setattr("ptxpeg._command.executable", lambda: command)
    with pytest.raises(ptxpeg.Error, match=message):
        ptxpeg.check(GOOD)
