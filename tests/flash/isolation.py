"""Fixtures that keep a test away from this computer's own drives, ports and folders."""

import os
from types import SimpleNamespace

import pytest
from flash.drives import runner

from exacto_tools.connection import find


@pytest.fixture(autouse=True)
def computer(monkeypatch, tmp_path):
    """What is plugged in: add folders to `mounts`, and UIDs by port name to `ports`."""
    plugged = SimpleNamespace(mounts=[], ports={}, backups=tmp_path / "backups")
    monkeypatch.setattr(find, "mount_points", lambda: plugged.mounts)
    monkeypatch.setattr(find, "console_ports", lambda: plugged.ports)
    monkeypatch.setenv("EXACTO_BACKUPS", str(plugged.backups))
    monkeypatch.setattr(os, "fsync", lambda _descriptor: None)  # slow, and no cable to pull
    return plugged


@pytest.fixture
def exacto(capsys):
    return runner(capsys)
