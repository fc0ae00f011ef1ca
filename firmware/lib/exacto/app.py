"""The main loop: hands presses and time to the current screen, and follows where it leads."""

import gc

import displayio

from exacto import modules
from exacto.buttons import Buttons
from exacto.clock import since
from exacto.cues import Cues
from exacto.deck import DeckError, DeckFile
from exacto.draw.art import Art, place
from exacto.draw.text import forget_inks
from exacto.idle import Idle
from exacto.saves import Saves
from exacto.screens import Go, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.devices.base import Device
    from exacto.draw.scene import Scene
    from exacto.draw.stage import Stage
    from exacto.screens import Script
    from exacto.session import Session

ON_TABLE = ("handover", "turn", "reveal")


class App:
    def __init__(self, device: "Device", art: Art, root: str) -> None:
        from exacto import settings_file  # not kept: see modules.SELDOM

        self.device = device
        self.art = art
        self.saves = Saves(device.nvm, device.nvm_appends)
        self.settings, problems = settings_file.load(root, self.saves.settings)
        self.buttons = Buttons(device)
        self.cues = Cues(device, self.settings)
        self.wrong_pin_at = self._frame_at = device.ticks()
        self.idle = Idle(self, self._frame_at)
        self.place = ""
        self.screen = Screen(self)
        self._script: Script | None = None
        self._wait = 0
        self._session: Session | None = None
        self._stage: Stage | None = None
        self._loading: Script | None = self._load_ahead()
        self._scene = displayio.Group()
        self._root = displayio.Group()
        self._battery = place(art.load("battery"), art.width - 6 * art.unit - 1, art.bar // 2)
        self._battery.hidden = True
        self._root.append(self._scene)
        self._root.append(self._battery)
        device.backlight(self.settings["brightness"])
        if self.settings["kiosk"]:
            device.watch(True)
        if self.saves.guards["usb_open"]:  # good for one start only
            self.saves.guards["usb_open"] = 0
            self.saves.commit()
        if self.saves.journal.newer:
            problems.append("The saves are from a newer Exacto. Nothing is saved until you update.")
        self._open(Go("notice", "Check settings", problems) if problems else Go("title"))

    def step(self) -> None:
        device, idle = self.device, self.idle
        device.feed()
        now = device.ticks()
        try:
            button = self.buttons.next(now)
            if button is None:
                go = idle.step(now) or self._animate(now)
            elif idle.wake():
                go = None
                self.buttons.forget(now)
            else:
                go = idle.stop_attracting() if idle.attracting else self.screen.handle(button)
            if go:
                self._open(go)
        except DeckError as error:
            self._open(Go("notice", "No boards", ["%s Run make flash to repair it." % error]))
        device.display.refresh()
        self.cues.step(device.ticks())
        if idle.asleep:
            device.nap(1000)

    def animating(self) -> bool:
        return self._script is not None

    def show(self, scene: "Scene") -> None:
        """Redraw the whole screen once, which beats redrawing many overlapping parts."""
        self.cues.stop()
        self.device.display.root_group = displayio.Group()
        if scene.group is not self._scene:
            self._root[0] = self._scene = scene.group
        self.device.display.root_group = self._root

    def show_battery(self, low: bool) -> None:
        if self._battery.hidden == low:
            self._battery.hidden = not low
        if self._stage:
            self._stage.free_corner(low)

    def session(self) -> "Session":
        if not self._session:
            from exacto.session import Session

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

    def _open(self, go: Go) -> None:
        self.cues.stop()
        self.screen.leave()
        self.screen, self._script = Screen(self), None
        forget_inks()
        if go.name not in ON_TABLE or self.place not in ON_TABLE:
            # The old scene goes first, to make room. The panel keeps its picture meanwhile.
            self._root[0] = self._scene = displayio.Group()
        if self._stage and go.name not in ON_TABLE and go.name != "pause":
            self._stage.strike()
        self.screen = modules.screen(go.name, self.place)(self, *go.arguments)
        self.place = go.name
        scene = self.screen.enter()
        if scene:
            self.show(scene)
        self.device.display.refresh()
        gc.collect()  # now, unseen, and not in the middle of a move
        if self.screen.drops_early_presses:
            self.buttons.forget(self.device.ticks())
        self._script, self._wait = self.screen.animate(), 0

    def _animate(self, now: int) -> Go | None:
        if self._script is None:
            if self._loading and not self.cues.playing():
                loading, self._loading = self._loading, None
                for _ in loading:
                    self._loading = loading
                    break
        elif since(self._frame_at, now) >= self._wait and not self.idle.asleep:
            for wait in self._script:
                if isinstance(wait, Go):
                    return wait
                self._frame_at, self._wait = now, wait
                return None
            self._script = None
        return None

    def _load_ahead(self) -> "Script":
        """While the title waits, load what play needs, a little at a time."""
        self.device.start_extras()
        yield 0
        self.art.make_chip()
        modules.unload(*modules.PASSING)
        for name in modules.RESIDENT:
            yield 0
            __import__(name)
            if name == "exacto.session":
                yield 0
                self.session()
        yield 0
        self.stage()
