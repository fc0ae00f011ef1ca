"""One file a screen. A screen never polls, sleeps or calls another: it returns where to go."""

from exacto.devices import NEXT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from exacto.app import App
    from exacto.draw.scene import Scene

    Script = Iterator["int | Go"]


def moved(at: int, button: int, count: int) -> int:
    """A cursor's place after previous or next, wrapping round."""
    return (at + (1 if button == NEXT else -1)) % count


class Go:
    """A destination: a file in this folder, and arguments for the class of the same name."""

    def __init__(self, name: str, *arguments: object) -> None:
        self.name = name
        self.arguments = arguments


class Screen:
    in_game = False  # players who have left are asked before it ends
    drops_early_presses = False

    def __init__(self, app: "App") -> None:
        self.app = app

    def enter(self) -> "Scene | None":
        """The scene to show, or None to go on with the one that is showing."""
        return None

    def animate(self) -> "Script | None":
        """A generator that yields milliseconds to wait, or a destination."""
        return None

    def handle(self, button: int) -> Go | None:
        return None

    def leave(self) -> None:
        pass
