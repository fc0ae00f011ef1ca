"""Starts, resumes and gives up games. Only the screens between games need it in memory."""

from exacto.storage import saved_game
from exacto.storage.saves import PLAYING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.rules.game import Game
    from exacto.rules.setup import Setup
    from exacto.storage.session import Session


def start(session: "Session", rules: "type[Game]", setup: "Setup") -> None:
    """In place of the game that waits for these rules, if one does."""
    give_up(session, rules)
    session.play(rules(session.decks(), _seed(session), setup))
    session.saves.count(rules.COUNTED_AS)
    session.keep(rules.SAVED_ID, saved_game.start_of(session.game))
    session.reach(PLAYING)


def resume(session: "Session", rules: "type[Game]") -> str | None:
    """Replay the game that waits. If it cannot go on, drop it and give the cause."""
    from exacto.storage.replay import CannotResume, rank_of, replayed

    saves, saved = session.saves, _waiting_for(session, rules)
    if saved is not session.waiting[0]:  # the stage is another game's
        session.close()
        saves.stage = PLAYING
    try:
        game, saved, untold = replayed(saved, rules, session.decks(), saves.stage)
    except CannotResume as cause:
        session.drop(rules.SAVED_ID)
        return str(cause)
    session.play(game)
    session.keep(rules.SAVED_ID, saved)
    session.untold, session.rank = untold, rank_of(game, saves)
    return None


def give_up(session: "Session", rules: "type[Game]") -> None:
    """End the game that waits for these rules, if one does."""
    cash_in(session, rules)
    session.close()
    if _waiting_for(session, rules):
        session.saves.count("abandoned")
        session.drop(rules.SAVED_ID)


def cash_in(session: "Session", rules: "type[Game]") -> None:
    """End the game that waits, if its rules say so. Its points so far may enter the top ten."""
    session.rank, deserted = None, session.deserted
    if rules.ENDS_IF_LEFT and _waiting_for(session, rules) and not resume(session, rules):
        session.end()
        session.told()
    session.deserted = deserted


def _waiting_for(session: "Session", rules: "type[Game]") -> bytes:
    """The saved game that these rules can replay. Empty if there is none."""
    for saved in session.waiting:
        if saved[0] == rules.SAVED_ID:
            return saved
    return b""


def _seed(session: "Session") -> int:
    if session.settings["seed"] < 0:
        return session.entropy()
    seed = session.settings["seed"] + session.seeds_used
    session.seeds_used += 1
    return seed
