"""Fixtures that keep a test away from this computer's own drives, ports and folders."""

import os
import tempfile
from types import SimpleNamespace

import pytest
from flash.drives import runner

from exacto_tools.connection import find, volumes


@pytest.fixture(autouse=True)
def computer(monkeypatch, tmp_path, tmp_path_factory):
    """What is plugged in: add folders to `mounts`, and UIDs by port name to `ports`.

    `other_ports` has those that are not CircuitPython's, as pyserial lists them.
    """
    plugged = SimpleNamespace(mounts=[], ports={}, other_ports=[], backups=tmp_path / "backups")
    plugged.archive = tmp_path_factory.mktemp("data") / "archive.json"
    monkeypatch.setenv("EXACTO_ARCHIVE", str(plugged.archive))
    monkeypatch.delenv("MAKELEVEL", raising=False)  # which `make test` sets
    monkeypatch.setattr(find, "mount_points", lambda: plugged.mounts)
    monkeypatch.setattr(find, "console_ports", lambda: plugged.ports)
    monkeypatch.setattr("serial.tools.list_ports.comports", lambda: plugged.other_ports)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path_factory.getbasetemp()))  # for locks
    monkeypatch.setenv("EXACTO_BACKUPS", str(plugged.backups))
    monkeypatch.setattr(os, "fsync", lambda _descriptor: None)  # slow, and no cable to pull
    monkeypatch.setattr(volumes, "flush", lambda _root: True)  # likewise
    return plugged


@pytest.fixture
def exacto(capsys):
    return runner(capsys)
