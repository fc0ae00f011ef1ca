"""The workflow that publishes the site. Only GitHub can run it."""

import subprocess

from places import ROOT
from tool_cache import from_conda_forge

ACTIONLINT = "1.7.12"


def test_actionlint_finds_nothing():
    command = [from_conda_forge("actionlint", ACTIONLINT), ROOT / ".github/workflows/site.yml"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
