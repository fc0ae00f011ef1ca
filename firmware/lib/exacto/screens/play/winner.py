"""Everyone on a podium, over the number of boards that they won. New bests get a star."""

from exacto.devices import OK
from exacto.draw.colours import GOLD
from exacto.draw.scene import MIDDLE, colour_of, name_of
from exacto.draw.text import STAR, TICK
from exacto.rules.setup import ROBOT
from exacto.screens import Screen
from exacto.storage.records import NEW_EYE, NEW_STREAK, Record
from exacto.system import cues
from exacto.system.flow import Go
from exacto.widgets.cheer import cheering, hop
from exacto.widgets.confetti import Confetti
from exacto.widgets.podium import engrave, podium
from exacto.words import tr, tr_count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.draw.scene import Scene
    from exacto.parts import Parts
    from exacto.system.flow import Script

_STEP_PERCENT = (36, 27, 20, 14, 14, 14)  # of the room between the bars, by place


class Winner(Screen):
    drops_early_presses = True

    def __init__(self, parts: "Parts") -> None:
        super().__init__(parts)
        self.game = self.session.game
        self.winners = self.game.winners()
        self.bests = [] if self.session.off_record else self.new_bests()

    def new_bests(self) -> list[tuple[int, str]]:
        """Each player who has set one, and what it is."""
        bests = []
        for player, seat in enumerate(self.game.seats):
            record = Record(self.session.family, self.game.setup.animals[player])
            if seat < ROBOT and record.news & NEW_STREAK:
                # Translators: a player's new best, in 17 letters at most. So is the next.
                bests.append((player, tr("Best streak: %d!") % record.streak))
            if seat < ROBOT and record.news & NEW_EYE:
                bests.append((player, tr("Best eye yet!")))
        return bests

    def enter(self) -> "Scene":
        setup, scene = self.game.setup, self.ui.scene()
        if len(self.winners) == 1:
            winner = self.winners[0]
            # Translators: %s is an animal, who wins the match.
            scene.heading(tr("%s wins!") % name_of(setup, winner), colour_of(setup, winner))
        else:
            scene.heading(tr("A shared win!"), GOLD)
        self.jumpers: list[Scene] = []
        self.draw_podium(scene)
        self.confetti = Confetti(scene)
        self.bar = scene.layer()
        self.say(0)
        self.ui.cues.play(cues.WIN)
        return scene

    def say(self, which: int) -> None:
        """One of the new bests beside its player's face, or else the boards that won."""
        bar, metrics = self.bar, self.ui.metrics
        bar.clear()
        if self.bests:
            player, words = self.bests[which % len(self.bests)]
            bar.footer(words, GOLD)
            x = metrics.middle - bar.footer_reach[0] - metrics.small_face * 3 // 4
            bar.face(self.game.setup, player, x, metrics.bottom_line)
        else:
            bar.footer(tr_count("%d board", "%d boards", max(self.game.scores)))
        self.ui.hints(bar, TICK)

    def draw_podium(self, scene: "Scene") -> None:
        metrics, scores, setup = scene.metrics, self.game.scores, self.game.setup
        players = sorted(range(len(scores)), key=lambda player: (-scores[player], player))
        places = [len([more for more in scores if more > scores[player]]) for player in players]
        behind = len(players) - len(self.winners)
        spare = metrics.width - metrics.middle_face * behind
        wide = min(spare // len(self.winners), metrics.large_face * 7 // 4)
        large = wide >= metrics.large_face + 8
        narrow = (metrics.width - wide * len(self.winners)) // max(behind, 1)
        widths = [min(narrow, metrics.large_face) if place else wide for place in places]
        heights = [metrics.page * _STEP_PERCENT[place] // 100 for place in places]
        for player, place, (x, y) in zip(players, places, podium(scene, places, widths, heights)):
            engrave(scene, "%d" % scores[player], x, y + metrics.bar // 2, place)
            if player in [one for one, _ in self.bests]:
                face = metrics.middle_face if place or not large else metrics.large_face
                inward = face // 2 if x < metrics.middle else -face // 2
                scene.text(STAR, x + inward, y - face - metrics.dots(4), GOLD)
            if place:
                scene.face(setup, player, x, y - metrics.middle_face // 2, MIDDLE)
            else:
                self.jumpers.append(self.draw_winner(scene, player, x, y, large))

    def draw_winner(self, scene: "Scene", player: int, x: int, step: int, large: bool) -> "Scene":
        """Under a cup. Gives the layer that jumps."""
        metrics = scene.metrics
        face = metrics.large_face if large else metrics.middle_face
        scene.picture("cup", x, step - face - metrics.dots(12) - 2)
        if large:
            return cheering(scene, self.game.setup, player, x, step - face // 2)
        layer = scene.layer()
        layer.face(self.game.setup, player, x, step - face // 2, MIDDLE)
        return layer

    def animate(self) -> "Script":
        """One thing at a time, since more would not be drawn 30 times a second."""
        for turn in range(1, max(3, len(self.bests)) + 1):
            for jumper in self.jumpers:
                yield from hop(jumper, 1 if self.jumpers[1:] else 3)
            yield from self.confetti.fall()
            if self.bests[1:]:
                self.say(turn)
                yield 100

    def handle(self, button: int) -> Go | None:
        return Go("play.standings") if button == OK else None
