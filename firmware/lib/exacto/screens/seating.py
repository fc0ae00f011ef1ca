"""Who sits where: a person, a helped person or a robot."""

from exacto.draw.colours import PLAYER_NAMES
from exacto.draw.scene import Scene
from exacto.rules.seats import SEAT_NAMES
from exacto.screens import Go
from exacto.screens.menu import Menu

MEANINGS = ("Who plays?", "Gets one circle", "A shaky eye", "A good eye", "A sharp eye")


class Seating(Menu):
    heading = "Who plays?"
    back_to = Go("setup")
    indent = 3
    banner_columns = 16

    def rows(self) -> list[tuple[str, str]]:
        seats = self.app.session().seats
        return [(PLAYER_NAMES[player], SEAT_NAMES[seat]) for player, seat in enumerate(seats)]

    def decorate(self, scene: Scene) -> None:
        self.scene = scene
        self.faces = Scene(scene.art)
        seats = self.app.session().seats
        for player in range(len(seats)):
            x = self.left + 15 * scene.art.unit
            self.faces.face(seats, player, x, self.top + player * self.pitch)
        scene.group.append(self.faces.group)

    def choose(self, at: int) -> None:
        seats = self.app.session().seats
        seats[at] = (seats[at] + 1) % len(SEAT_NAMES)
        self.banner.set(MEANINGS[seats[at]])
        self.scene.group.remove(self.faces.group)
        self.decorate(self.scene)
