import os
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def uf2():
    name = os.environ.get("EXACTO_UF2")
    if not name:
        pytest.skip("needs real CircuitPython: set EXACTO_UF2 to a Raspberry Pi Pico UF2")
    return Path(name)
