"""The main loop: hands presses and time to the current screen, and follows where it leads."""

from exacto.devices import LONG_TOUCH, TAP
from exacto.draw.text import forget_inks
from exacto.rules.deck import DeckError
from exacto.screens import Screen, modes
from exacto.system.buttons import Buttons
from exacto.system.flow import Animation, Go
from exacto.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.parts import Parts
    from exacto.system.taps import Taps

_STAFF_MS = 60000  # how long a staff screen stays open with no press


def _buttons_of(parts: "Parts") -> "Buttons | Taps":
    """A device loads only the code for what it has."""
    buttons = Buttons(parts.device)
    if None in parts.device.labels:
        from exacto.system.holds import HoldButtons

        buttons = HoldButtons(parts.device)
    if not parts.device.touch:
        return buttons
    from exacto.system.taps import Taps

    return Taps(buttons, parts.ui.targets, parts.saves)


class App:
    def __init__(self, parts: "Parts") -> None:
        self.parts = parts
        self.screen = Screen(parts)
        self.screen_name = ""
        self.animation = Animation()
        self.buttons = _buttons_of(parts)

    def step(self) -> None:
        parts, device = self.parts, self.parts.device
        device.feed()
        now = device.ticks()
        self._respond(self.buttons.next(now), now)
        device.display.refresh()
        begins_to_rest = self.animation.take_rest()
        if begins_to_rest:  # nothing is moving, so nobody sees the delay
            parts.memory.tidy()
        if parts.saves.due and (begins_to_rest or not self.animation.running()):
            parts.saves.commit()
        if parts.memory.ahead and not self.animation.running():
            parts.memory.load_ahead(self._as_the_mode_has_it(parts.memory.ahead.pop()))
        parts.ui.extra_presses.step(device.ticks())
        parts.ui.cues.step(device.ticks())
        parts.power.nap_if_asleep()

    def open(self, go: Go) -> None:
        parts, ui = self.parts, self.parts.ui
        was_on_table = self.screen.on_table
        if self.screen_name:  # the first screen takes over what start-up has drawn
            self._leave()
        self.screen_name = self._as_the_mode_has_it(go.name)
        kind = parts.memory.screen_class(self.screen_name, was_on_table)
        stays_on_table = was_on_table and parts.memory.table
        if stays_on_table:  # what has gone is wiped first, or what comes would be drawn twice
            parts.table().sweep(ui.display.refresh)
        self.screen = kind(parts, *go.arguments)
        scene = self.screen.enter()
        parts.show_banner()
        if scene and not stays_on_table:
            ui.show(scene)
        ui.display.refresh()
        if self.screen.drops_early_presses:
            self.buttons.forget(parts.device.ticks())
        self.animation.start(self.screen.animate())

    def report(self, error: DeckError) -> None:
        cause = tr(error.args[0]) % error.args[1:]
        is_hosted = "hosted" in self.parts.device.features
        cure = tr("%s Reload the page.") if is_hosted else tr("%s Install the game again.")
        self.open(Go("menus.notice", tr("No boards"), [cure % cause]))

    def _as_the_mode_has_it(self, screen: str) -> str:
        """A mode may have a screen of its own in place of this one."""
        game = self.parts.session.current()
        return modes.of(game).screens.get(screen, screen) if game else screen

    def _respond(self, button: int | None, now: int) -> None:
        """This `try` is not in `step`, since its slot on the stack keeps whatever lay there before.

        In `step`, that would be a pointer to 4 KB of start-up's code. Here, other calls wipe it.
        """
        try:
            go = self._pass_time(now) if button is None else self._press(button, now)
            if go:
                self.open(go)
        except DeckError as error:
            self.report(error)

    def _press(self, button: int, now: int) -> Go | None:
        parts = self.parts
        if parts.power.wake():
            self.buttons.forget(now)
            return None
        if parts.attract.running:
            return parts.attract.stop()
        if parts.ui.extra_presses.is_one(button):
            return None
        if button == LONG_TOUCH:  # the one thing that works however wrong the taps land
            in_play = self.screen.in_game or self.screen_name.startswith("play.")
            return Go("staff.calibrate") if parts.can_calibrate() and not in_play else None
        self.animation.rest_if_still()
        meant = parts.ui.targets.meant if button == TAP else button
        return None if meant is None else self.screen.handle(meant)

    def _pass_time(self, now: int) -> Go | None:
        parts, go = self.parts, None
        moving = self.animation.running() and not parts.power.asleep
        if parts.idle.step(now, moving, parts.attract.running):
            parts.show_battery(parts.device.battery_low())
            if not parts.saves.follow_usb():
                parts.restart()
            parts.autosave.step()
            parts.power.step()
            go = self._time_out()
        return go if go or parts.power.asleep else self.animation.step(now)

    def _time_out(self) -> Go | None:
        """Where a screen that has been left alone leads. No setting keeps a staff screen open."""
        parts, asleep = self.parts, self.parts.power.asleep
        if self.screen_name.startswith("staff.") and (asleep or parts.idle.still_ms >= _STAFF_MS):
            parts.idle.still_ms = 0
            return Go("menus.title")
        return parts.attract.step(self.screen_name == "menus.title", self.screen.in_game, asleep)

    def _leave(self) -> None:
        ui = self.parts.ui
        ui.cues.stop()
        ui.targets.clear()
        self.screen.leave()
        if self.screen.on_table:  # at once, so that the press is seen to have counted
            self.parts.table().wipe_bottom()
            ui.display.refresh()
        else:
            ui.release()
        self.screen = Screen(self.parts)
        self.animation.start(None)
        forget_inks()
