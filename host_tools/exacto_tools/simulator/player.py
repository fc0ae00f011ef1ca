"""Plays the game through its controls, for the scripted match, the gallery and tests."""

from collections.abc import Callable

from exacto.rules import robot
from exacto.rules.chance import Chance
from exacto.rules.deal import Deal
from exacto.rules.setup import ROBOT
from exacto_tools.payload.features import has_finger_layout
from exacto_tools.simulator.hands import Finger, Thumbs
from exacto_tools.simulator.machine import Simulator

Pair = tuple[int, int]
Chooser = Callable[[Deal], Pair]
_RESULTS = ("play.reveal", "play.showdown", "play.day_reveal")


def by_eye(seed: int, strength: int = 2) -> Chooser:
    chance = Chance(seed)
    return lambda deal: robot.choose(
        deal.circles, deal.holes, deal.aspect, deal.untried(), strength, chance
    )


def nearest_miss(deal: Deal) -> Pair:
    def miss(pair: Pair) -> float:
        one, other = (complex(*deal.circles[colour]) for colour in pair)
        return abs(abs(one - other) - abs(complex(*deal.holes[0]) - complex(*deal.holes[1])))

    return min((pair for pair in deal.untried() if not deal.fits(*pair)), key=miss)


def farthest_miss(deal: Deal) -> Pair:
    return max(deal.untried(), key=lambda pair: abs(deal.error(*pair)))


def miss_with_given(deal: Deal) -> Pair:
    """A wrong pair that has a helped player's given circle, or the answer if none is left."""
    pairs = [pair for pair in deal.untried() if deal.given() in pair]
    return max(pairs, key=lambda pair: not deal.fits(*pair))


class Player:
    """On a touch screen with no buttons, a player only taps, unless told to go `by_keys`."""

    def __init__(self, simulator: Simulator, by_keys: bool = False) -> None:
        self.simulator = simulator
        self.by_touch = has_finger_layout(simulator.info) and not (simulator.info.labels or by_keys)
        hands = (Finger if self.by_touch else Thumbs)(simulator)
        self.wait_until = hands.wait_until
        self.press = hands.press
        self.move_to = hands.move_to
        self.open = hands.open
        self.type = hands.type
        self.point_at = hands.point_at
        self.pick = hands.pick

    def name(self, pair: Pair) -> None:
        """Picks the pair in a turn. If it lacks a helped player's given circle, picks a miss."""
        self.wait_until(self._needs_a_person)
        self.press("back" if self.simulator.screen.picker.can_undo() else "")
        given = self.simulator.screen.picker.given
        if given is not None and given not in pair:
            pair = miss_with_given(self.simulator.session.game.deal)
        for colour in pair:
            if colour != given:
                self.pick(colour)

    def guess(self, pair: Pair) -> None:
        """Name a pair and watch the reveal to its end."""
        self.name(pair)
        if self.simulator.screen_name in _RESULTS:  # there is none after a secret guess
            self.wait_until(lambda: self.simulator.screen.done)

    def move_on(self) -> None:
        """From a result, a hand-over or a secret guess to a person's turn, or to the game's end."""
        self.wait_until(self._needs_a_person)
        while self.simulator.screen_name in (*_RESULTS, "play.handover"):
            self.press("ok")
            self.wait_until(self._needs_a_person)

    def press_on(self) -> None:
        """OK, and then a pause, so that the next press is not taken for an extra one."""
        self.press("ok")
        self.wait_until(lambda: not self.simulator.drops_presses)

    def _needs_a_person(self) -> bool:
        screen, name = self.simulator.screen, self.simulator.screen_name
        if self.simulator.drops_presses:
            return False
        if name == "play.turn":
            return screen.seat < ROBOT and screen.has_begun
        if name in _RESULTS:
            return screen.done and not screen.unattended
        return name != "play.handover" or not screen.unattended

    def start_solo(self) -> None:
        """From the title to the first turn."""
        self.open("solo")
        self.press("ok")
        self.move_on()

    def seat(self, player: int, kind: int) -> None:
        """From the set-up, and back to it. The seat must be of another kind."""
        self.open(player)
        self.open(kind)
        self.press("back")

    def finish(self, choose: Chooser) -> None:
        """From a turn to the winner or the end of the run."""
        while self.simulator.screen_name == "play.turn":
            self.guess(choose(self.simulator.session.game.deal))
            self.move_on()
