"""Closest wins: everyone guesses the same boards in secret, and the nearest takes the board."""

from exacto.rules.deal import Guess
from exacto.rules.match import Match


class Closest(Match):
    SAVED_ID = 3
    SECRET = True

    opened: list[Guess]  # those of the round that has just ended, the worst first

    def _settle(self, guess: Guess) -> None:
        self.sealed.append(guess)
        # The device goes on round the table, so that each round starts with the same player.
        self.turn = (self.turn + 1) % len(self.seats)
        if len(self.sealed) < len(self.seats):
            return
        self.opened = sorted(self.sealed, key=lambda one: (-abs(one.error), one.player))
        self.sealed = []
        for one in self.opened:  # only now, or the standings would give a secret away
            self.eyes[one.player].note(one)
        least = abs(self.opened[-1].error)
        self._end_round([one for one in self.opened if abs(one.error) == least])
