"""The supported devices, read from the constants at the top of each device file."""

import ast
from dataclasses import dataclass
from functools import cache

from exacto_tools.errors import UserError
from exacto_tools.paths import PACKAGE


@dataclass(frozen=True)
class DeviceInfo:
    name: str
    hardware: str
    screen: tuple[int, int]
    board_ids: tuple[str, ...]
    chip: str  # "rp2" or "samd51"
    features: tuple[str, ...]  # of "sound", "led" and "battery"
    labels: tuple[str, str]  # printed on OK and back

    @property
    def module(self) -> str:
        return "exacto.devices." + self.name.replace("-", "_")

    @property
    def size(self) -> str:
        return "{}x{}".format(*self.screen)


@cache
def devices() -> dict[str, DeviceInfo]:
    """Device files import hardware modules, so they are parsed and not run."""
    found = {}
    for path in sorted((PACKAGE / "devices").glob("*.py")):
        values = {
            ast.unparse(node.targets[0]): node.value
            for node in ast.parse(path.read_text(encoding="utf-8")).body
            if isinstance(node, ast.Assign)
        }
        if "BOARD_IDS" in values:
            name = path.stem.replace("_", "-")
            wanted = ("HARDWARE", "SCREEN", "BOARD_IDS", "CHIP", "FEATURES", "LABELS")
            found[name] = DeviceInfo(name, *(ast.literal_eval(values[key]) for key in wanted))
    return found


def device(name: str) -> DeviceInfo:
    try:
        return devices()[name.strip().lower().replace("_", "-")]
    except KeyError:
        raise UserError(
            f"There is no device called {name!r}. Choose one of: {', '.join(devices())}."
        ) from None
