from exacto.draw.scene import Scene
from exacto.draw.text import AFTER
from exacto.rules.match import ROUNDS
from exacto.rules.seats import PERSON
from exacto.screens import Go
from exacto.screens.menu import Menu
from exacto.storage.settings import BY_NAME

START, PLAYERS, LEVEL, ENDING, SEATS = range(5)


class Setup(Menu):
    heading = "New match"
    rows_above = 1
    value_columns = 10

    def rows(self) -> list[tuple[str, str]]:
        session = self.app.session()
        ending = "first to %d" % session.first_to if session.first_to else "%d rounds" % ROUNDS
        return [
            (AFTER + "Start", ""),
            ("Players", "%d" % len(session.seats)),
            ("Level", BY_NAME["level"].words(session.level)),
            ("Ending", ending),
            ("Help & robots", AFTER),
        ]

    def decorate(self, scene: Scene) -> None:
        self.scene = scene
        self.faces = Scene(scene.art)
        seats = self.app.session().seats
        for player in range(len(seats)):
            x = scene.middle + (2 * player + 1 - len(seats)) * 8 * scene.art.unit
            self.faces.face(seats, player, x, self.top - self.pitch)
        scene.group.append(self.faces.group)

    def choose(self, at: int) -> Go | None:
        session = self.app.session()
        if at == START:
            session.start_match()
            return Go("handover")
        if at == SEATS:
            return Go("seating")
        if at == PLAYERS:
            session.seats = (session.seats + [PERSON])[
                : BY_NAME["players"].after(len(session.seats))
            ]
            self.scene.group.remove(self.faces.group)
            self.decorate(self.scene)
        elif at == LEVEL:
            session.level = BY_NAME["level"].after(session.level)
        elif at == ENDING:
            session.first_to = BY_NAME["first_to"].after(session.first_to)
        return None
