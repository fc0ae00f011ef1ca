"""Everyone on a podium. The winners jump, and confetti falls."""

from exacto.devices import OK
from exacto.draw.colours import CIRCLES, GOLD
from exacto.draw.scene import MIDDLE, colour_of, name_of
from exacto.draw.text import TICK
from exacto.screens import Screen
from exacto.system import cues
from exacto.system.flow import FRAME_MS, Go
from exacto.widgets.cheer import cheering, hop
from exacto.widgets.podium import engrave, podium
from exacto.words import tr, tr_count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.draw.scene import Scene
    from exacto.parts import Parts
    from exacto.system.flow import Script

_FALL_FRAMES = 50
_STEP_PERCENT = (36, 27, 20, 14, 14, 14)  # of the room between the bars, by place


class Winner(Screen):
    drops_early_presses = True

    def __init__(self, parts: "Parts") -> None:
        super().__init__(parts)
        self.game = self.session.game
        self.winners = self.game.winners()

    def enter(self) -> "Scene":
        setup, scene, best = self.game.setup, self.ui.scene(), max(self.game.scores)
        if len(self.winners) == 1:
            winner = self.winners[0]
            # Translators: %s is an animal, who wins the match.
            scene.heading(tr("%s wins!") % name_of(setup, winner), colour_of(setup, winner))
        else:
            scene.heading(tr("A shared win!"), GOLD)
        self.jumpers: list[Scene] = []
        self.draw_podium(scene)
        self.confetti = [scene.picture("mini%d" % colour, 0, -20) for colour in range(len(CIRCLES))]
        scene.footer(tr_count("%d board", "%d boards", best))
        self.ui.hints(scene, TICK)
        self.ui.cues.play(cues.WIN)
        return scene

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
            engrave(scene, "%d" % (place + 1), x, y + metrics.bar // 2, place)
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
        for _ in range(3):
            for jumper in self.jumpers:
                yield from hop(jumper, 1 if self.jumpers[1:] else 3)
            yield from self.fall()

    def fall(self) -> "Script":
        """The eight colours drift down the screen and off it."""
        metrics = self.ui.metrics
        for frame in range(_FALL_FRAMES + 1):
            for colour, piece in enumerate(self.confetti):
                sway = abs((frame + 3 * colour) % 12 - 6)
                piece.x = metrics.width * (2 * colour + 1) // 17 - piece.tile_width // 2 + sway
                above = (colour * 5 % 8 + 1) * metrics.height // 12
                piece.y = metrics.height * 7 * frame // (4 * _FALL_FRAMES) - above
            yield FRAME_MS
        for piece in self.confetti:
            piece.y = metrics.height

    def handle(self, button: int) -> Go | None:
        return Go("play.standings") if button == OK else None
