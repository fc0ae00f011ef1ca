"""What every screen and widget is given: the means to draw, to be tapped and to make a sound."""

import displayio

from exacto.draw.art import sprite_at
from exacto.draw.scene import Scene
from exacto.system.buttons import ExtraPresses

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from exacto.devices.contract import Device
    from exacto.system.cues import Cues
    from exacto.system.targets import Targets
    from exacto.widgets.marker import Marker


class Ui:
    """The display shows one scene, and over it the low-battery sign and a banner.

    `ButtonUi` and `TouchUi` each draw the controls in their own way.
    """

    for_fingers = False
    targets: "Targets"

    def __init__(self, device: "Device", scene: Scene, cues: "Cues") -> None:
        """`scene` is the one that start-up has put on the display."""
        self.display = device.display
        self.labels = device.labels  # the letters printed on the buttons
        self.features = device.features
        self.art = art = scene.art
        self.metrics = metrics = scene.metrics
        self.cues = cues
        self._collect_garbage = device.collect_garbage
        self.targets = _targets_of(device)
        self.extra_presses = ExtraPresses()
        self._scene = scene
        x = metrics.width - metrics.dots(4)
        self.battery = sprite_at(art.load("battery"), x, metrics.top_line)
        self.battery.hidden = True
        self.root = self.display.root_group
        self.root.append(self.battery)
        self.banner = Scene(art)
        self.root.append(self.banner.group)

    def scene(self) -> Scene:
        """An empty one, in place of the last."""
        if len(self._scene.group):  # between two screens, the loop has done this already
            self.release()
            self._collect_garbage()  # or the new scene would be strewn among the old one's remains
        self.targets.clear()
        self._scene = Scene(self.art)
        return self._scene

    def release(self) -> None:
        """Let the scene go. The panel keeps its picture until the next refresh."""
        self.root[0] = displayio.Group()
        self._scene.clear()  # the collector takes any stale word on the stack for a pointer to it

    def show(self, scene: Scene) -> None:
        """Redraw the whole screen once, which beats redrawing many overlapping parts.

        Changes to a scene that is showing need no such call.
        """
        self.cues.stop()
        self.display.root_group = displayio.Group()
        self.root[0] = displayio.Group()  # displayio refuses a layer that is still in a group
        self.root[0] = scene.group
        self.display.root_group = self.root

    def has_cursor(self) -> bool:
        """A finger needs none."""
        return not (self.for_fingers and self.targets.by_finger)

    def rows_down(self, heights: tuple[int, ...]) -> list[int]:
        """The y of each row of a menu's pictures."""
        return [self.metrics.down(percent) for percent in heights]

    if TYPE_CHECKING:  # what each layout provides; on a device these would only take heap

        def hints(
            self, scene: Scene, ok: str | None, back: str | None = None, arrows: bool = False
        ) -> None:
            """What OK and back do, in the corners of the bottom bar. None leaves a button out.

            They come after the footer, which `arrows` puts between two. Each can be tapped.
            """

        def cursor_hints(self, scene: Scene, back: str | None) -> None:
            """The same, where previous and next move a cursor and OK takes what it is on."""

        def say_rule(self, bar: Scene, words: str) -> None:
            """A long line, in place of a turn's hints."""

        def arrows(self, scene: Scene, y: int, reach: int) -> None:
            """Previous and next, this far to each side of the middle."""

        def key(self, scene: Scene, button: int, x: int, y: int) -> None:
            """The picture of one of the device's buttons."""

        def explain(self, bar: Scene, marker: "Marker", back: str | None) -> None:
            """Say what a menu's pictures are, and let them be tapped."""


class _NoTargets:
    """For a device that cannot be tapped."""

    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        self.bar: list[object] = []

    def add(self, *_: object) -> None:
        pass

    around = add


def _targets_of(device: "Device") -> "Any":
    """A real touch screen is set up later. A mouse is there from the start."""
    if not (device.touch or "touch" in device.features):
        return _NoTargets()
    from exacto.system.targets import Targets

    return Targets(by_finger=not device.labels)
