from exacto.screens.tiles import Tile, Tiles
from exacto.system.flow import Go
from exacto.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.draw.scene import Scene
    from exacto.parts import Parts


class Pause(Tiles):
    in_game = True
    heights = (64,)

    def __init__(self, parts: "Parts") -> None:
        super().__init__(parts)
        self.settings = parts.settings
        self.back = Go("play.handover")
        self.session.checkpoint()

    def decorate(self, scene: "Scene") -> None:
        scene.heading(tr("Paused"))
        scene.large_picture("paused", scene.metrics.middle, scene.metrics.down(32))

    def rows(self) -> list[list[Tile]]:
        row = [
            Tile("resume", "resume", tr("Resume"), lambda: self.back),
            Tile("standings", "standings", tr("Standings"), lambda: Go("play.standings")),
            Tile("how_to", "how_to", tr("How to"), lambda: Go("menus.how_to", True)),
        ]
        if self.ui.cues.can_mute():
            is_on = self.settings["sound"]
            picture, words = ("sound", tr("Sound on")) if is_on else ("muted", tr("Sound off"))
            row.append(Tile("sound", picture, words, self.ui.cues.toggle_mute))
        return [row + [Tile("quit", "home", tr("Quit"), self.quit)]]

    def quit(self) -> Go:
        if self.settings["kiosk"]:
            self.session.leave()
        return Go("menus.title")
