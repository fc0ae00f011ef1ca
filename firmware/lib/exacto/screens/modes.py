"""The game modes, in the title's order. One line here registers a mode."""

import sys

from exacto.words import message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from exacto.parts import Parts
    from exacto.rules.game import Game


class Mode:
    def __init__(
        self,
        rules: str,
        icon: str,
        caption: str,
        under: str = "",
        bar: str = "match_bar.MatchBar",
        set_up: str = "menus.new_match",
        screens: dict[str, str] | None = None,
        lesson: str = "turns",
        again: str = message("Rematch"),
        reminder: tuple[str, str] | None = None,
        steps_on: bool = False,
        needs: str = "",
    ) -> None:
        """What is left out is as in a match.

        `rules` names a module of rules/ and its class, so that the title need not load them.
        `bar` names its top bar in the same way, in draw/.
        `under` is an entry of the title whose set-up offers this mode. With none, it has its own.
        `screens` are its own, by the name of the match's screen that each stands in for.
        `lesson` says which words menus/how_to.py uses.
        `again` offers another game. `reminder` is a picture and words for each hand-over.
        With `steps_on`, picking the first circle also moves the cursor to the next.
        A mode that `needs` a feature is on no other device's drive, and so is never a saved game.
        """
        self.class_name = rules.partition(".")[2]
        self._rules, self.bar = rules, bar
        self.icon = icon
        self.caption = caption
        self.entry = under or icon
        self.set_up = set_up
        self.screens = screens or {}
        self.lesson = lesson
        self.again = again
        self.reminder = reminder
        self.steps_on = steps_on
        self.needs = needs

    def rules(self) -> "type[Game]":
        return _load("rules", self._rules)


def _load(folder: str, path: str) -> "Any":
    module, _, name = ("exacto.%s.%s" % (folder, path)).rpartition(".")
    __import__(module)
    return getattr(sys.modules[module], name)


MODES: tuple[Mode, ...] = (
    Mode("match.Match", "turns", message("Take turns"), under="play"),
    Mode(
        "solo.Run",
        "solo",
        message("Solo"),
        bar="run_bar.RunBar",
        set_up="menus.new_run",
        screens={
            "play.handover": "play.turn",
            "play.winner": "play.run_over",
            "play.standings": "play.run_standings",
        },
        lesson="solo",
        again=message("Again"),
    ),
    Mode(
        "closest.Closest",
        "closest",
        message("Closest wins"),
        under="play",
        screens={"play.reveal": "play.showdown"},
        lesson="closest",
        steps_on=True,  # everyone picks in every round, so picking is nearly all of its presses
        reminder=("secret", message("in secret")),
    ),
)
try:
    from exacto.screens.day_mode import TODAY

    MODES += (Mode(**TODAY),)
except ImportError:  # a device with no calendar does not get that file
    pass


def under(entry: str) -> list[Mode]:
    """The default comes first."""
    return [mode for mode in MODES if mode.entry == entry]


def saved_as(saved_id: int) -> Mode | None:
    for mode in MODES:
        if not mode.needs and saved_id == mode.rules().SAVED_ID:
            return mode
    return None


def of(game: "Game") -> Mode:
    """By name, so that it loads no other mode's rules."""
    return next(mode for mode in MODES if mode.class_name == type(game).__name__)


def show_scores(parts: "Parts") -> None:
    """The table's top bar is built for a game's first turn, and only updated for the others."""
    table, game, scores = parts.table(), parts.session.game, parts.saves.scores
    bar = table.bar
    if not bar or bar.game is not game:
        bar = table.build_bar(_load("draw", of(game).bar), game, scores[0].points if scores else 0)
    bar.show_turn()
