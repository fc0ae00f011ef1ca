from exacto.devices import BACK, OK
from exacto.draw.masthead import draw_masthead
from exacto.draw.scene import Scene
from exacto.screens import Screen, games, modes
from exacto.screens.title_card import TitleCard
from exacto.system import cues
from exacto.system.buttons import moved
from exacto.system.destination import Go
from exacto.system.pointing import under

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from exacto.storage.session import Session
    from exacto.storage.settings import Settings
    from exacto.widgets.ui import Ui


class Title(Screen):
    NEEDS = ("session", "settings")
    patience = "demo_after"

    def __init__(
        self, ui: "Ui", session: "Session", settings: "Settings", showing: TitleCard | None = None
    ) -> None:
        """`showing` is the card that start-up has drawn."""
        self.ui = ui
        self.session = session
        self.settings = settings
        self.showing = showing

    def enter(self) -> Scene | None:
        deserted = self.session.deserted
        if deserted:  # new guests may not finish another's run, and want a match of their own
            games.end_ranked_games(self.session)
        self.card = self.showing or self.draw()
        if deserted and self.session.waiting:
            self.card.mark(1)
        return None if self.showing else self.card.scene

    def leave(self) -> None:
        # The collector takes stale words on the stack for pointers, and start-up leaves one to
        # this scene. Emptied, it holds no pictures.
        self.card.scene.clear()

    def draw(self) -> TitleCard:
        ui, can_resume = self.ui, bool(self.session.waiting)
        scene = ui.scene()
        draw_masthead(ui.art, scene.group)
        return TitleCard(scene, ui.labels, self.settings, can_resume, ui.cues.can_mute())

    def handle(self, button: int) -> Go | None:
        if button == OK:
            self.ui.cues.play(cues.PICK)
            return self.choose(self.card.keys[self.card.at])
        self.ui.cues.play(cues.MOVE)
        self.card.mark(0 if button == BACK else moved(self.card.at, button, len(self.card.keys)))
        return None

    def tap(self, place: tuple[int, int]) -> Go | None:
        at = under(self.card.places, place, self.ui.metrics.bar)
        if at is None:
            return None
        self.card.mark(at)
        return self.handle(OK)

    def arrow_reach(self) -> int:
        return self.card.scene.arrow_reach

    def choose(self, key: str) -> Go | None:
        if modes.under(key):
            waiting = games.waiting_under(self.session, key)
            return Go("menus.start_over", waiting) if waiting else games.set_up(self.session, key)
        actions: dict[str, Callable[[], Go | None]] = {
            "resume": self.resume,
            "how_to": lambda: Go("menus.how_to"),
            "top_ten": lambda: Go("menus.top_ten"),
            "sound": self.toggle_mute,
            "muted": self.toggle_mute,
            "language": lambda: Go("menus.language"),
            "operator": self.open_settings,
        }
        return actions[key]()

    def resume(self) -> Go:
        latest = self.session.waiting[0]
        return games.resume(self.session, latest[0])

    def toggle_mute(self) -> None:
        self.ui.cues.toggle_mute()
        self.card.scene.clear()
        at, self.card = self.card.at, self.draw()
        self.card.mark(at)
        self.ui.show(self.card.scene)

    def open_settings(self) -> Go:
        locked = self.settings["pin"] or self.settings["kiosk"]
        return Go("staff.unlock" if locked else "staff.operator")
