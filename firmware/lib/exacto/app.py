"""The main loop: hands presses and time to the current screen, and follows where it leads."""

from exacto import modules
from exacto.draw.art import Art, show
from exacto.draw.text import forget_inks
from exacto.draw.view import View
from exacto.rules.deck import DeckError, DeckFile
from exacto.screens import Go, Screen
from exacto.storage.saves import Saves
from exacto.system.buttons import Buttons
from exacto.system.clock import since
from exacto.system.cues import Cues
from exacto.system.idle import Idle

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.devices.contract import Device
    from exacto.draw.scene import Scene
    from exacto.draw.stage import Stage
    from exacto.screens import Script
    from exacto.storage.session import Session

ON_TABLE = ("handover", "turn", "reveal")
REST_MS = 100  # a wait this long is a pause, not a frame


class App:
    def __init__(self, device: "Device", art: Art, root: str) -> None:
        from exacto.storage import settings_file  # not kept: see modules.PASSING

        self.device = device
        self.art = art
        self.view = View(device.display, art)
        self.saves = Saves(device.nvm, device.chip)
        self.settings, problems = settings_file.load(root, self.saves.settings)
        self.buttons = Buttons(device)
        self.cues = Cues(device, self.settings)
        self.wrong_pin_at = self._frame_at = device.ticks()
        self.idle = Idle(self, self._frame_at)
        self.place = ""  # the current screen's name
        self.screen = Screen(self)
        self._script: Script | None = None
        self._wait = 0
        self._at_rest = False
        self._session: Session | None = None
        self._stage: Stage | None = None
        self._loading: Script | None = self._load_ahead()
        device.backlight(self.settings["brightness"])
        if self.settings["kiosk"]:
            device.watch(True)
        if self.saves.guards["usb_open"]:  # good for one start only
            self.saves.guards["usb_open"] = 0
            self.saves.commit()
        if self.saves.journal.newer:
            problems.append("The saves are from a newer Exacto. Nothing is saved until you update.")
        self._open(Go("notice", "Check settings", problems) if problems else Go("title"))
        device.start_extras()

    def step(self) -> None:
        device, idle = self.device, self.idle
        device.feed()
        now = device.ticks()
        try:
            button = self.buttons.next(now)
            if button is None:
                go = idle.step(now) or self._animate(now)
            else:
                go = self._press(button, now)
            if go:
                self._open(go)
        except DeckError as error:
            self._open(Go("notice", "No boards", ["%s Run make flash to repair it." % error]))
        device.display.refresh()
        if self._at_rest:  # now, unseen, and not in the middle of a move
            self._at_rest = False
            device.collect_garbage()
        self.cues.step(device.ticks())
        if idle.asleep:
            device.nap(1000)

    def animating(self) -> bool:
        return self._script is not None

    def show(self, scene: "Scene") -> None:
        self.cues.stop()
        self.view.show(scene.group)

    def show_battery(self, low: bool) -> None:
        show(self.view.battery, low)
        if self._stage:
            self._stage.free_corner(low)

    def session(self) -> "Session":
        if not self._session:
            from exacto.storage.session import Session

            file = DeckFile(self.art.stem + ".deck", (self.art.width, self.art.height))
            file.verify()
            self._session = Session(file, self.saves, self.settings, self.device.entropy)
        return self._session

    def stage(self) -> "Stage":
        if not self._stage:
            from exacto.draw.stage import Stage

            self._stage = Stage(self.art, self.session().file)
        return self._stage

    def can_mute(self) -> bool:
        return "sound" in self.device.features and not self.settings["kiosk"]

    def toggle_sound(self) -> None:
        self.settings["sound"] = 1 - self.settings["sound"]
        self.saves.commit()

    def use_default_match(self) -> None:
        if self._session:
            self._session.use_defaults()

    def checkpoint(self) -> None:
        if self._session:
            self._session.checkpoint()

    def restart(self) -> None:
        self.saves.commit()
        self.device.watch(False)
        self.device.reset()

    def _press(self, button: int, now: int) -> Go | None:
        if self.idle.wake():
            self.buttons.forget(now)
            return None
        return self.idle.stop_attracting() if self.idle.attracting else self.screen.handle(button)

    def _open(self, go: Go) -> None:
        self.cues.stop()
        self.screen.leave()
        self.screen, self._script = Screen(self), None
        forget_inks()
        if go.name not in ON_TABLE or self.place not in ON_TABLE:
            self.view.release()  # before the next scene is built, to make room
        if self._stage and go.name not in ON_TABLE and go.name != "pause":
            self._stage.strike()
        self.screen = modules.screen(go.name, self.place)(self, *go.arguments)
        self.place = go.name
        scene = self.screen.enter()
        if scene:
            self.show(scene)
        self.device.display.refresh()
        self._at_rest = True
        if self.screen.drops_early_presses:
            self.buttons.forget(self.device.ticks())
        self._script, self._wait = self.screen.animate(), 0

    def _animate(self, now: int) -> Go | None:
        if self._script is None:
            if not self.cues.playing():  # loading would hold the note
                loading, self._loading = self._loading, None  # not tried again after an error
                if loading and _advance(loading) is not None:
                    self._loading = loading
        elif since(self._frame_at, now) >= self._wait and not self.idle.asleep:
            wait = _advance(self._script)
            if isinstance(wait, Go):
                return wait
            if wait is None:
                self._script = None
            self._frame_at, self._wait = now, wait or 0
            self._at_rest = self._wait >= REST_MS
        return None

    def _load_ahead(self) -> "Script":
        """While the title waits, load what play needs, a little at a time."""
        self.art.make_chip()
        modules.unload(*modules.PASSING)
        for name in modules.RESIDENT:
            yield 0
            __import__(name)
            if name == "exacto.storage.session":
                yield 0
                self.session()
        yield 0
        self.stage()


def _advance(script: "Script") -> int | Go | None:
    for value in script:
        return value
    return None
