"""The main loop: hands presses and time to the current screen, and follows where it leads."""

import sys

from exacto.devices import BACK, NEXT, OK, PREV, TAP
from exacto.draw.text import forget_inks
from exacto.rules.deck import DeckError
from exacto.screens import Screen, modes
from exacto.system.animation import Animation
from exacto.system.buttons import Buttons, along_a_list
from exacto.system.destination import Go
from exacto.system.modules import Temporary
from exacto.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from exacto.screens.parts import Parts

_STAFF_MS = 60000  # that a staff screen stays open with no press


class App:
    def __init__(self, parts: "Parts") -> None:
        self.parts = parts
        self.screen = Screen()
        self.screen_name = ""
        self.animation = Animation()
        self.buttons = Buttons(parts.device)
        if None in parts.device.labels:
            from exacto.system.holds import HoldButtons

            self.buttons = HoldButtons(parts.device)
        self.to_load: list[str] = []  # modules to keep in memory, loaded one at each idle pass

    def step(self) -> None:
        parts, device = self.parts, self.parts.device
        device.feed()
        now = device.ticks()
        try:
            button = self.buttons.next(now)
            go = self._pass_time(now) if button is None else self._press(button, now)
            if go:
                self.open(go)
        except DeckError as error:
            self.report(error)
        device.display.refresh()
        if self.animation.take_rest():  # now, unseen, and not in the middle of a move
            device.collect_garbage()
        parts.cues.step(device.ticks())
        parts.power.nap_if_asleep()

    def open(self, go: Go) -> None:
        parts = self.parts
        parts.cues.stop()
        was_on_table = self.screen.on_table
        self._leave()
        name = modes.screen_for(parts.session.current(), go.name)
        kind = _screen_class(name)
        stays_on_table = was_on_table and kind.on_table
        if stays_on_table:  # what has gone is wiped first, or what comes would be drawn twice
            parts.device.display.refresh()
        elif was_on_table:
            parts.view.release()
        if not kind.on_table and (parts.cramped or not kind.keeps_table):
            parts.clear_stage()
        needs = tuple([getattr(parts, need) for need in kind.NEEDS])
        self.screen, self.screen_name = kind(parts.ui, *(needs + go.arguments)), name
        scene = self.screen.enter()
        parts.show_banner()
        if scene and not stays_on_table:
            parts.ui.show(scene)
        parts.device.display.refresh()
        if self.screen.drops_early_presses:
            self.buttons.forget(parts.device.ticks())
        self.animation.start(self.screen.animate())

    def report(self, error: DeckError) -> None:
        cause = tr(error.args[0]) % error.args[1:]
        self.open(
            Go("menus.notice", tr("No boards"), [tr("%s Run make flash to repair it.") % cause])
        )

    def _press(self, button: int, now: int) -> Go | None:
        if self.parts.power.wake():
            self.buttons.forget(now)
            return None
        if self.parts.cramped:  # so that what the press makes goes into small gaps, not large ones
            self.parts.device.collect_garbage()
        if self.parts.attract.running:
            return self.parts.attract.stop()
        if button == TAP:
            return self._tap(self.parts.device.tapped)
        return self.screen.handle(button if self.screen.points else along_a_list(button))

    def _tap(self, place: tuple[int, int]) -> Go | None:
        """In the bottom bar, the arrows are previous and next, and the ends are back and OK."""
        screen, metrics = self.screen, self.parts.ui.metrics
        if place[1] >= metrics.height - metrics.bar:
            aside, reach = place[0] - metrics.middle, screen.arrow_reach()
            if reach and abs(abs(aside) - reach) <= metrics.cell:
                return screen.handle(NEXT if aside > 0 else PREV)
            if 5 * place[0] // metrics.width in (0, 4):
                return screen.handle(OK if aside > 0 else BACK)
        return screen.tap(place)

    def _pass_time(self, now: int) -> Go | None:
        parts, go = self.parts, None
        moving = self.animation.running() and not parts.power.asleep
        if self.to_load and not moving:
            __import__(self.to_load.pop(0))
        if parts.idle.step(now, moving, parts.attract.running):
            battery_low = parts.device.battery_low()
            parts.show_battery(battery_low)
            parts.autosave.step(battery_low)
            parts.power.step()
            go = self._time_out()
        return go if go or parts.power.asleep else self.animation.step(now)

    def _time_out(self) -> Go | None:
        """Where a screen that has been left alone leads. No setting keeps a staff screen open."""
        parts, screen = self.parts, self.screen
        asleep = parts.power.asleep
        if self.screen_name.startswith("staff.") and (asleep or parts.idle.still_ms >= _STAFF_MS):
            parts.idle.still_ms = 0
            return Go("menus.title")
        return parts.attract.step(screen.patience, screen.in_game, asleep)

    def _leave(self) -> None:
        """Let go of the old screen before the new one is loaded: the heap cannot hold both."""
        self.screen.leave()
        if self.screen_name and not self.screen.on_table:
            self.parts.view.release()
        self.screen = Screen()
        self.animation.start(None)
        forget_inks()


def _screen_class(name: str) -> "Any":
    module = "exacto.screens." + name
    words = name.split(".")[-1].split("_")
    class_name = "".join([word[0].upper() + word[1:] for word in words])
    if module in sys.modules:
        return getattr(sys.modules[module], class_name)
    with Temporary():
        __import__(module)
        return getattr(sys.modules[module], class_name)
