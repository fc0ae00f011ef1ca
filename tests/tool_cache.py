"""Programs and packages that tests need, installed on first use into .tools/."""

import os
import shutil
import subprocess

import pytest
from filelock import FileLock
from places import ROOT

TOOLS = ROOT / ".tools"
_PATIENCE = 600  # seconds


class InstallError(Exception):
    pass


def installed(name, command):
    """The folder .tools/NAME, filled once by running `command(folder)`."""
    folder = TOOLS / name
    done = TOOLS / f"{name}.done"
    if done.exists() and folder.is_dir():
        return folder
    TOOLS.mkdir(parents=True, exist_ok=True)
    with FileLock(TOOLS / f"{name}.lock", timeout=_PATIENCE):
        if not (done.exists() and folder.is_dir()):
            done.unlink(missing_ok=True)
            shutil.rmtree(folder, ignore_errors=True)
            _install(name, [str(word) for word in command(folder)])
            done.touch()
    return folder


def _install(name, words):
    program = shutil.which(words[0])
    if not program:
        raise InstallError(f"{words[0]} is not on PATH")
    try:
        result = subprocess.run(
            [program, *words[1:]], capture_output=True, text=True, timeout=_PATIENCE
        )
    except subprocess.TimeoutExpired:
        raise InstallError(f"installing {name} timed out") from None
    if result.returncode:
        raise InstallError(f"installing {name} failed: {(result.stderr or result.stdout)[-400:]}")


def from_conda_forge(program, version):
    """The path of a program that Debian lacks, unless it is on PATH."""
    if found := shutil.which(program):
        return found
    create = ["micromamba", "create", "-qy", "--override-channels", "-c", "conda-forge", "-p"]
    try:
        folder = installed(f"{program}-{version}", lambda to: [*create, to, f"{program}={version}"])
    except InstallError as error:
        unavailable(f"needs {program}: {error}")
    return str(folder / "bin" / program)


def need(*programs):
    for program in programs:
        if not shutil.which(program):
            unavailable(f"needs {program}")


def unavailable(reason):
    """Skip on a developer's machine; in CI a missing tool must not pass unnoticed."""
    if os.environ.get("CI"):
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)
