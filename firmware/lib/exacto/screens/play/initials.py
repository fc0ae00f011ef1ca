from exacto.screens.wheel import CAPITALS, Wheel
from exacto.system.flow import Go
from exacto.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.parts import Parts


class Initials(Wheel):
    def __init__(self, parts: "Parts", rank: int) -> None:
        super().__init__(parts, tr("Your initials"), CAPITALS + "-", 3, Go("menus.top_ten", rank))
        self.rank = rank
        self.session.begin_signing()

    def finish(self, typed: str) -> Go:
        self.parts.saves.sign_score(self.rank, typed)
        return self.back

    def leave(self) -> None:
        self.session.close()
