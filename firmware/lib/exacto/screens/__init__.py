"""One file a screen. A screen never polls, sleeps or calls another: it returns where to go."""

from exacto.devices import OK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.draw.scene import Scene
    from exacto.system.animation import Script
    from exacto.system.destination import Go


class Screen:
    """It is built with the `Ui`, then the parts that NEEDS names, then its `Go`'s arguments."""

    NEEDS: tuple[str, ...] = ()  # attributes of `Parts`
    on_table = False  # it draws on the table, as the last screen left it
    keeps_table = False  # it shows something else, but play may go on after it
    points = False  # it takes a pad's four ways as they are, and not as previous and next
    drops_early_presses = False  # those made while it was being drawn
    # For a kiosk that is left alone:
    patience = "warn_after"  # the setting that says how long it waits
    in_game = False  # whether the players are asked before it moves on

    def enter(self) -> "Scene | None":
        """The scene to show, or None to go on with the one that is showing.

        Between two screens on the table, only what has changed is drawn.
        """
        return None

    def animate(self) -> "Script | None":
        """A generator that yields milliseconds to wait, or a destination."""
        return None

    def handle(self, button: int) -> "Go | None":
        return None

    def tap(self, place: tuple[int, int]) -> "Go | None":
        """A click or a touch on this pixel."""
        return self.handle(OK)

    def arrow_reach(self) -> int:
        """That of the scene with the bottom bar, so that a tap on an arrow can be told."""
        return 0

    def leave(self) -> None:
        pass
