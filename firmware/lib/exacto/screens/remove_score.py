from exacto.screens import Go
from exacto.screens.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.app import App


class RemoveScore(Menu):
    """OK marks an entry, and unmarks it; marked entries go when the list is left."""

    back_to = Go("operator", "remove_score")
    heading = "Remove a score"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.marked: set[int] = set()

    def rows(self) -> list[tuple[str, str]]:
        return [
            ("%s %5d" % entry[:2], "remove" if at in self.marked else "keep")
            for at, entry in enumerate(self.app.saves.scores)
        ] or [("No scores yet", "")]

    def choose(self, at: int) -> None:
        if at in self.marked:
            self.marked.remove(at)
        else:
            self.marked.add(at)

    def leave(self) -> None:
        saves = self.app.saves
        saves.scores = [entry for at, entry in enumerate(saves.scores) if at not in self.marked]
        saves.commit()
