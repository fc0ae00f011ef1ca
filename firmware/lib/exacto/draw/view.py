"""What is on the display: one scene, and over it the low-battery sign."""

import displayio

from exacto.draw.art import Art, place

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.devices.contract import Display


class View:
    def __init__(self, display: "Display", art: Art) -> None:
        self._display = display
        self.battery = place(art.load("battery"), art.width - 6 * art.unit - 1, art.bar // 2)
        self.battery.hidden = True
        self._root = displayio.Group()
        self._root.append(displayio.Group())
        self._root.append(self.battery)

    def release(self) -> None:
        """Let the scene go. The panel keeps its picture until the next refresh."""
        self._root[0] = displayio.Group()

    def show(self, group: displayio.Group) -> None:
        """Redraw the whole screen once, which beats redrawing many overlapping parts."""
        self._display.root_group = displayio.Group()
        self.release()
        self._root[0] = group
        self._display.root_group = self._root
