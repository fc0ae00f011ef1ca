"""Between turns: whose go it is. The back stays away until they are ready."""

from exacto.devices import BACK, OK
from exacto.draw.colours import GOLD, GREY, PLAYERS, WHITE
from exacto.draw.scene import Scene, name_of
from exacto.draw.table import ASIDE, BOTTOM
from exacto.draw.text import PAUSE
from exacto.rules.deck import LEVELS
from exacto.rules.seats import HELPED, ROBOT
from exacto.screens import Go, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.app import App
    from exacto.screens import Script


class Handover(Screen):
    in_game = True

    def __init__(self, app: "App", deaf_ms: int = 0) -> None:
        self.app = app
        self.game = app.session().game
        self.deaf_ms = deaf_ms  # so that the last player's extra press does not skip it
        self.by_itself = self.game.solo or self.game.seats[self.game.turn] >= ROBOT

    def enter(self) -> Scene:
        app, game = self.app, self.game
        stage = app.stage()
        table = stage.set(game)
        aside = table.layer(ASIDE)
        x, y, line = table.back_x + table.board[0] // 2, app.art.height // 2, app.art.bar
        if game.solo:
            aside.text("Board %d" % game.round, x, y - line // 2, WHITE)
            aside.text(LEVELS[game.level], x, y + line // 2, GOLD)
        else:
            aside.face(game.seats, game.turn, x, y - line, True)
            aside.text(
                name_of(game.seats, game.turn) + "'s", x, y + line * 5 // 4, PLAYERS[game.turn]
            )
            helped = game.seats[game.turn] == HELPED
            aside.text("easy turn" if helped else "turn", x, y + 2 * line, GREY)
        bottom = table.layer(BOTTOM)
        if app.session().demo:
            bottom.text("Press any button", bottom.middle, bottom.bottom_line, GOLD)
        else:
            bottom.hints(app.device.labels, None if self.by_itself else "Ready", PAUSE)
        return table.scene

    def animate(self) -> "Script":
        yield self.deaf_ms
        self.deaf_ms = 0
        if self.by_itself:
            yield 700
            yield Go("turn")

    def handle(self, button: int) -> Go | None:
        if button == BACK:
            return Go("pause")
        return Go("turn") if button == OK and not self.deaf_ms else None
