"""What the screens between two turns share: OK starts the turn, and back pauses."""

from exacto.devices import BACK, OK
from exacto.draw.colours import PANEL
from exacto.screens import Screen
from exacto.system.flow import Go

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.draw.scene import Scene
    from exacto.parts import Parts
    from exacto.system.flow import Script


class Waiting(Screen):
    on_table = in_game = True
    unattended = True  # whether it moves on by itself

    def __init__(self, parts: "Parts", ignore_ok_ms: int = 0) -> None:
        """`ignore_ok_ms` keeps the last player's extra press from skipping this screen."""
        super().__init__(parts)
        self.table = parts.table()
        self.game = self.session.game
        self.ignore_ok_ms = ignore_ok_ms

    def animate(self) -> "Script":
        yield self.ignore_ok_ms
        self.ignore_ok_ms = 0
        if self.unattended:
            yield 700
            yield Go("play.turn")

    def handle(self, button: int) -> Go | None:
        if button == BACK:
            return Go("play.pause")
        return Go("play.turn") if button == OK and not self.ignore_ok_ms else None

    def leave(self) -> None:
        self.table.sweep()

    def list_tried(self, scene: "Scene", most_height: int) -> int:
        """The latest misses that fit, along the foot of the back's place. Gives their height."""
        table = self.table
        if not table.deal.tried:
            return 0
        size = scene.metrics.mini_disc(table.radius)
        width, pitch = table.board[0], size + 2
        columns = width // (2 * size + size // 2)
        pairs = table.deal.tried[1 - most_height // pitch * columns :]
        height = (len(pairs) // columns + 1) * pitch + 2
        top = table.top + table.board[1] - height
        scene.box(table.back_x, top, width, height, PANEL)
        for slot in range(len(pairs) + 1):
            row, column = divmod(slot, columns)
            x = table.back_x + width * (2 * column + 1) // (2 * columns)
            y = top + 1 + row * pitch + pitch // 2
            if not slot:
                scene.picture("tiny_cross", x, y)
                continue
            for colour, shift in zip(pairs[slot - 1], (-size // 2, size // 2)):
                scene.picture("mini%d" % colour, x + shift, y)
        return height
