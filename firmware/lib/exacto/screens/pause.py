from exacto.draw.scene import Scene
from exacto.draw.text import AFTER
from exacto.screens import Go
from exacto.screens.menu import Menu
from exacto.storage.settings import SWITCH


class Pause(Menu):
    heading = "Paused"
    back_to = Go("handover")
    in_game = True

    def enter(self) -> Scene:
        self.app.session().checkpoint()
        return super().enter()

    def rows(self) -> list[tuple[str, str]]:
        rows = [(AFTER + "Resume", ""), ("Standings", "")]
        if self.app.can_mute():
            rows.append(("Sound", SWITCH[self.app.settings["sound"]]))
        return rows + [("Quit", "")]

    def choose(self, at: int) -> Go | None:
        if at < 2:
            return Go("standings") if at else self.back_to
        if at < self.count - 1:
            self.app.toggle_sound()
            return None
        if self.app.settings["kiosk"]:
            self.app.session().end()  # at home it stays, to be resumed from the title
        return Go("title")
