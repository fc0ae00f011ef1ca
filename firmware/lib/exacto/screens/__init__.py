"""One file a screen. A screen never polls, sleeps or calls another: it returns where to go."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.draw.scene import Scene
    from exacto.parts import Parts
    from exacto.system.flow import Go, Script


class Screen:
    """It is built with the `Parts`, and then its `Go`'s arguments."""

    on_table = False  # it draws on the table, as the last screen left it
    in_game = False  # a kiosk that is left alone here asks the players before it moves on
    drops_early_presses = False  # those made while it was being drawn

    def __init__(self, parts: "Parts") -> None:
        self.parts = parts
        self.ui = parts.ui
        self.session = parts.session

    def enter(self) -> "Scene | None":
        """The scene to show, or None to go on with the one that is showing.

        Between two screens on the table, only what has changed is drawn.
        """
        return None

    def animate(self) -> "Script | None":
        """A generator that yields milliseconds to wait, or a destination."""
        return None

    def handle(self, button: int) -> "Go | None":
        """A press, or a tap on one of the `targets` that the screen has given the `Ui`."""
        return None

    def leave(self) -> None:
        pass
