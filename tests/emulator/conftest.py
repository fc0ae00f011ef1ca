import os
from pathlib import Path

import pytest

pytest.register_assert_rewrite("emulator.tandems")


def _uf2_named_by(variable, base):
    name = os.environ.get(variable)
    if not name:
        pytest.skip(f"needs real CircuitPython: set {variable} to a {base} UF2")
    return Path(name).expanduser()


@pytest.fixture(scope="session")
def uf2():
    return _uf2_named_by("EXACTO_UF2", "Raspberry Pi Pico")


@pytest.fixture(scope="session")
def picosystem_uf2():
    return _uf2_named_by("EXACTO_PICOSYSTEM_UF2", "PicoSystem")
