"""Today's boards: before the attempt, in the middle of it, and with its result."""

from exacto.devices import BACK, OK
from exacto.draw.colours import GOLD, GREY
from exacto.draw.day_bar import in_a_row, name_of_day
from exacto.rules.daily import FIT, ROUNDS, Daily, day_number, grade_of
from exacto.rules.deck import DeckFile
from exacto.rules.setup import PERSON, Setup
from exacto.screens import Screen, setups
from exacto.storage.days import Days
from exacto.system import cues
from exacto.system.flow import Go
from exacto.widgets.confetti import Confetti
from exacto.widgets.grid import middles
from exacto.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.devices.contract import Calendar
    from exacto.draw.scene import Scene
    from exacto.parts import Parts
    from exacto.system.flow import Script

_DAY_MINUTES = 24 * 60
_OPEN_SECONDS = 300  # then the title returns, since a device cannot sleep while a script runs


class Today(Screen):
    drops_early_presses = True

    def __init__(self, parts: "Parts", *_mode_and_setup: object) -> None:
        """It stands in for a set-up, but there is nothing to choose."""
        super().__init__(parts)
        self.calendar: Calendar = parts.device  # type: ignore[assignment]
        self.days = Days(parts.saves.journal)
        # An attempt that has run past midnight is still shown as its own day's.
        self.attempt = self.session.current()
        self.day = self.attempt.seed if self.attempt else self.day_on_offer()
        self.grades = [grade_of(error) for _, _, error in self.days.guesses(self.day)]
        self.is_over = len(self.grades) == ROUNDS
        self.can_share = "hosted" in parts.device.features

    def day_on_offer(self) -> int:
        return self.days.on_offer(day_number(self.calendar.today()[0]))

    def enter(self) -> "Scene":
        metrics, scene = self.ui.metrics, self.ui.scene()
        scene.heading(name_of_day(self.day))
        places = middles(metrics.middle, metrics.down(24), metrics.across * 3 // 4, 0, (ROUNDS, 1))
        for grade, place in zip(in_a_row(self.grades), places):
            scene.picture(grade, *place)
        counts = {"right": self.grades.count(FIT), "all": len(self.grades)}
        result = tr("%(right)d of %(all)d right") % counts
        scene.centred(result if self.grades else tr("5 boards, 1 guess each"), metrics.down(40))
        self.draw_figures(scene)
        self.note = scene.centred("", metrics.down(80), columns=metrics.columns)
        self.note.set(self.when_next() if self.is_over else tr("The same for everyone"))
        self.ui.targets.elsewhere = None
        self.ui.hints(scene, self.offer(), tr("Menu"))
        self.scene = scene
        return scene

    def draw_figures(self, scene: "Scene") -> None:
        metrics, days = scene.metrics, self.days
        figures = (
            # Translators: under a number, in 7 letters at most. Days played, those in a row, and
            # the most in a row.
            (days.played, tr("Played")),
            (days.streak(self.day), tr("Streak")),
            (days.best_streak, tr("Longest")),
        )
        places = middles(metrics.middle, metrics.down(55), metrics.across, 0, (len(figures), 1))
        for (number, label), (x, y) in zip(figures, places):
            scene.text("%d" % number, x, y, GOLD)
            scene.text(label, x, y + metrics.dots(11), GREY)

    def offer(self) -> str | None:
        if self.is_over:
            return tr("Share") if self.can_share else None
        return tr("Carry on") if self.grades else tr("Start")

    def when_next(self) -> str:
        date, minutes = self.calendar.today()
        minutes += (self.day - day_number(date)) * _DAY_MINUTES
        if minutes <= 0:
            return tr("New boards are ready")
        wait = {"hours": minutes // 60, "minutes": minutes % 60}
        return tr("Next in %(hours)d h %(minutes)d min") % wait

    def animate(self) -> "Script":
        if self.attempt and self.grades.count(FIT) == ROUNDS:
            self.ui.cues.play(cues.WIN)
            yield from Confetti(self.scene).fall()
        for _ in range(_OPEN_SECONDS):
            yield 1000
            if not self.attempt and self.day_on_offer() != self.day:
                yield Go("menus.today")
            if self.is_over:
                self.note.set(self.when_next())
        yield Go("menus.title")

    def handle(self, button: int) -> Go | None:
        if button == BACK:
            self.ui.cues.play(cues.UNDO)
            return Go("menus.title")
        if button != OK or not self.offer():
            return None
        self.ui.cues.play(cues.PICK)
        if self.is_over:
            self.calendar.share(self.day, self.grades)
            return None
        self.session.play(self.game_so_far(), off_record=True)
        return Go("play.turn")

    def game_so_far(self) -> Daily:
        """The player is the animal of the last solo run."""
        session, setup = self.session, Setup([PERSON])
        setup.animals = setups.last(session, "solo")[1].animals
        game = Daily(DeckFile(session.stem + ".daily", session.screen), self.day, setup)
        game.is_familiar = self.days.played > 0
        for guess in self.days.guesses(self.day):
            game.take(*guess)
        return game
