"""What the screens that play out a result share: OK hurries them, and then moves on."""

from exacto.devices import OK
from exacto.draw.art import show
from exacto.screens import Screen
from exacto.system.buttons import EXTRA_PRESS_MS
from exacto.system.flow import Go

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from exacto.parts import Parts
    from exacto.system.flow import Script

_LISTEN_MS = 150  # a long wait is cut into these, so that a press can end it


class Telling(Screen):
    on_table = in_game = True
    unattended = False  # whether it moves on by itself
    hurried = done = False

    def __init__(self, parts: "Parts") -> None:
        super().__init__(parts)
        self.table = parts.table()
        self.game = self.session.game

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
        self.session.told()
        table = self.table
        table.sweep()
        if table.deal not in self.game.deals:  # the round is over: its circles need no redraw
            for disc in table.discs:
                show(disc, False)
