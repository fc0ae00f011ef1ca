from exacto.devices import BACK, OK, TAP
from exacto.draw.colours import GOLD
from exacto.draw.scene import Scene
from exacto.screens import Screen, modes
from exacto.screens.title_scene import TitleScene, draw_masthead, offers_records
from exacto.system import cues
from exacto.system.buttons import moved
from exacto.system.flow import Go
from exacto.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from exacto.parts import Parts


_ASTRAY = -1  # as a button: a tap that hits no picture
_STRAYS_TO_HELP = 3


class Title(Screen):
    def __init__(self, parts: "Parts", showing: TitleScene | None = None) -> None:
        """`showing` is the title that start-up has drawn."""
        super().__init__(parts)
        self.settings = parts.settings
        self.showing = showing

    def enter(self) -> Scene | None:
        deserted = self.session.deserted
        if deserted:  # new guests may not finish another's run, and want a match of their own
            from exacto.screens import games

            games.cash_in_all(self.session)
        self.title = self.showing or self.draw()
        if deserted and self.session.waiting:
            self.title.mark(1)
        self.watch_for_strays()
        return None if self.showing else self.title.scene

    def draw(self) -> TitleScene:
        scene = self.ui.scene()
        draw_masthead(scene, self.ui.for_fingers)
        return TitleScene(self.ui, scene, self.settings, self.parts.saves)

    def handle(self, button: int) -> Go | None:
        if button == _ASTRAY:
            self.note_stray_tap()
            return None
        if button >= TAP:
            self.title.mark(button - TAP)
            button = OK
        if button == OK:
            self.ui.cues.play(cues.PICK)
            return self.choose(self.title.keys[self.title.at])
        self.ui.cues.play(cues.MOVE)
        self.title.mark(0 if button == BACK else moved(self.title.at, button, len(self.title.keys)))
        return None

    def watch_for_strays(self) -> None:
        """Not in an open kiosk, whose warning stands where the cure would."""
        is_open = self.settings["kiosk"] and not self.parts.device.file.is_hidden
        self.strays = 0
        if self.parts.can_calibrate() and not is_open:
            self.ui.targets.elsewhere = _ASTRAY

    def note_stray_tap(self) -> None:
        """A few stray taps suggest that the taps land wrong, so the cure is shown."""
        self.strays += 1
        if self.strays == _STRAYS_TO_HELP:
            self.title.name.clear()
            # Translators: a finger that is held on the screen opens "Adjust touch".
            self.title.name.centred(tr("Taps off? Hold a finger"), self.title.name_y, GOLD)

    def choose(self, key: str) -> Go | None:
        from exacto.screens import games  # only now, as each import delays the title

        if modes.under(key):
            waiting = games.waiting_under(self.session, key)
            return Go("menus.start_over", waiting) if waiting else games.set_up(self.session, key)
        if key == "resume":  # not among the actions: a replay has no stack for one more call
            latest = self.session.waiting[0]
            return games.resume(self.session, latest[0])
        actions: dict[str, Callable[[], Go | None]] = {
            "how_to": lambda: Go("menus.how_to"),
            "top_ten": self.open_best,
            "sound": self.toggle_mute,
            "muted": self.toggle_mute,
            "language": lambda: Go("menus.language"),
            "operator": self.open_settings,
        }
        return actions[key]()

    def toggle_mute(self) -> None:
        self.ui.cues.toggle_mute()
        at, self.title = self.title.at, self.draw()
        self.title.mark(at)
        self.watch_for_strays()
        self.ui.show(self.title.scene)

    def open_best(self) -> Go:
        has_records = offers_records(self.settings, self.parts.saves)
        return Go("menus.records") if has_records else Go("menus.top_ten")

    def open_settings(self) -> Go:
        return Go("staff.unlock") if self.settings.is_locked() else Go("staff.operator")
