"""What the screens that play out a result share: OK hurries them, and then moves on."""

from exacto.devices import OK
from exacto.draw.art import show
from exacto.screens import Screen
from exacto.system.buttons import EXTRA_PRESS_MS
from exacto.system.destination import Go

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from exacto.draw.stage import Stage
    from exacto.storage.session import Session
    from exacto.system.animation import Script
    from exacto.widgets.ui import Ui

_LISTEN_MS = 150  # a long wait is cut into these, so that a press can end it


class Telling(Screen):
    NEEDS = ("session", "stage")
    on_table = in_game = True
    unattended = False  # whether it moves on by itself
    hurried = done = False

    def __init__(self, ui: "Ui", session: "Session", stage: "Stage") -> None:
        self.ui = ui
        self.stage = stage
        self.game = session.game

    def tell(self) -> "Iterator[int]":
        """Draws a frame, then yields the milliseconds until the next."""
        raise NotImplementedError

    def onward(self) -> Go:
        return Go("play.winner") if self.game.over else Go("play.handover", EXTRA_PRESS_MS)

    def animate(self) -> "Script":
        for wait in self.tell():
            while wait > _LISTEN_MS and not self.hurried:
                yield _LISTEN_MS
                wait -= _LISTEN_MS
            if not self.hurried:
                yield wait
        yield 300  # even a double press sees how it ended
        self.done = True
        if self.unattended:
            yield 1700
            yield self.onward()

    def handle(self, button: int) -> Go | None:
        if button != OK:
            return None
        self.hurried = True
        return self.onward() if self.done else None

    def leave(self) -> None:
        table = self.stage.table
        table.sweep()  # before the next screen's code is loaded
        if table.deal not in self.game.deals:  # the round is over: its circles need no redraw
            for disc in table.discs:
                show(disc, False)
