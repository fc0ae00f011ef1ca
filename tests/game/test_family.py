"""A device at home knows its family: the last set-up, each animal's record, and the initials."""

import shutil

import pytest
from looking import pictured, shown
from places import SAMPLES
from playing import CHIPS, game, kiosk, leave_alone, start, stored, table

from exacto.draw import colours
from exacto.rules.closest import Closest
from exacto.rules.deal import Deal
from exacto.rules.game import Eye
from exacto.rules.match import Match
from exacto.rules.setup import HELPED, PERSON, ROBOT
from exacto.storage.journal import RECORDS
from exacto.storage.records import NEW_EYE, NEW_STREAK, Record
from exacto.storage.saves import INITIALS, SETUPS
from exacto_tools.simulator.machine import Drawing, Simulator
from exacto_tools.simulator.player import Player, nearest_miss

CHOSEN = (Closest, [PERSON, HELPED, ROBOT + 2], [5, 1, 2], 1, 2)
AT_FIRST = (Match, [PERSON, PERSON], [0, 1], 0, 0)


def choose_everything(simulator):
    player = Player(simulator)
    for key in ("play", "add", 0, "Cat", "Cat"):
        player.open(key)
    player.seat(1, HELPED)
    player.seat(2, ROBOT + 2)
    for key in ("mode", "level", "ending"):
        player.open(key)


def offered(simulator):
    Player(simulator).open("play")
    mode, setup = simulator.screen.mode, simulator.screen.setup
    simulator.press("back")
    return mode.rules(), setup.seats, setup.animals[: len(setup.seats)], setup.level, setup.first_to


@pytest.mark.parametrize("device", CHIPS)
def test_the_last_set_up_comes_back_after_a_switch_off_and_solo_has_its_own(device):
    simulator = start(device)
    choose_everything(simulator)
    player = Player(simulator.power_on())
    for key in ("solo", "animal", "help"):
        player.open(key)
    assert offered(simulator.power_on()) == CHOSEN
    player.start_solo()
    assert (game(simulator).seats, game(simulator).setup.animals[0]) == ([HELPED], 1)


def test_new_defaults_from_the_owner_outrank_the_last_set_up():
    simulator = start()
    choose_everything(simulator)
    simulator.write_settings(players=4)
    assert offered(simulator.power_on())[:2] == (Match, [PERSON] * 4)


@pytest.mark.parametrize(("at", "byte"), [(0, 0), (11, 3), (12, 9), (13, 1), (14, 5), (20, 1)])
def test_a_stored_set_up_that_makes_no_sense_gives_way_to_the_defaults(at, byte):
    simulator = start()
    choose_everything(simulator)
    saves = stored(simulator)
    data = saves.family[SETUPS]
    saves.family[SETUPS] = data[:at] + bytes([byte]) + data[at + 1 :]
    saves.commit()
    assert offered(simulator.power_on()) == AT_FIRST


def test_each_visit_to_a_kiosk_starts_afresh_and_what_a_home_has_stored_is_left_alone():
    simulator = start()
    choose_everything(simulator)
    at_home = stored(simulator).family
    simulator.write_settings(kiosk=1, first_to=1)
    player = Player(simulator.power_on())
    for key in ("play", "add", "start"):
        player.open(key)
    player.move_on()
    player.finish(Deal.answer)
    simulator.press("ok back")
    assert len(offered(simulator)[1]) == 3
    player.open("top_ten")
    assert simulator.screen_name == "menus.top_ten"
    leave_alone(simulator, 200)
    simulator.press("ok")
    assert len(offered(simulator)[1]) == 2 and stored(simulator).family == at_home


def play_a_match(simulator, misses):
    """First to 3. The Fox wins, after this many misses, and the Frog never fits."""
    player = Player(simulator)
    simulator.press("ok ok")
    player.move_on()

    def choose(deal):
        match = game(simulator)
        fox = match.eyes[0]
        fits = match.turn == 0 and fox.short + fox.long >= misses
        return deal.answer() if fits else nearest_miss(deal)

    player.finish(choose)


@pytest.mark.parametrize("device", CHIPS)
def test_a_record_grows_outlives_the_power_and_a_new_best_is_pointed_out(device):
    simulator, said = start(device, first_to=3), []
    for misses in (3, 4, 0, 0):
        play_a_match(simulator, misses)
        said.append((0, "Best eye yet!") in simulator.screen.bests)
        assert ("Best" in shown(simulator)) == bool(simulator.screen.bests)
        simulator.press("ok back")
        simulator.power_on()
    assert said[0] is False and said[2:] == [True, False]
    fox, frog = (Record(stored(simulator).family, animal) for animal in (0, 1))
    assert (fox.wins, fox.streak, len(fox.eyes), fox.eyes[-1]) == (4, 3, 4, 0)
    assert (frog.wins, frog.streak) == (0, 0) and min(frog.eyes) >= 40, "8 mm or more"
    assert "Records" in simulator.menu._marker.captions
    Player(simulator).open("top_ten")
    simulator.press("ok")
    assert "4 wins 3 in a row" in shown(simulator) and "0.0 mm off" in shown(simulator)


def test_a_game_counts_once_though_the_power_goes_in_its_last_reveal():
    simulator = start(first_to=1)
    simulator.press("ok ok ok")
    winner = game(simulator).turn
    Player(simulator).name(game(simulator).deal.answer())
    simulator.power_on().press("ok wait:2000")
    Player(simulator).move_on()
    assert simulator.screen_name == "play.winner"
    assert Record(stored(simulator).family, winner).wins == 1


def eye(right=0, misses=(), streak=0):
    made = Eye()
    made.right, made.long, made.error, made.best_streak = right, len(misses), sum(misses), streak
    return made


def test_bests_need_an_earlier_game_and_enough_guesses_and_eight_games_are_kept():
    record, news = Record({}, 0), []
    for one in (eye(2, [90], 2), eye(1, streak=1), eye(3, [40], 3), eye(3, [40], 3), eye()):
        record.add(one, has_won=False)
        news.append(record.news)
    assert news == [0, 0, NEW_STREAK | NEW_EYE, 0, 0]
    assert list(record.eyes) == [15, 0, 5, 5]
    for _ in range(9):
        record.add(eye(misses=[900]), has_won=True)
    assert (list(record.eyes), record.best_eye, record.wins) == ([255] * 8, 5, 9)


def test_robots_keep_no_record():
    simulator = start(first_to=1)
    player = Player(simulator)
    player.open("play")
    player.seat(1, ROBOT)
    player.open("start")
    player.move_on()
    player.finish(Deal.answer)
    assert [section for section in stored(simulator).family if section >= RECORDS] == [RECORDS]


def with_the_sample(tmp_path, drawing=Drawing.NONE):
    shutil.copy(SAMPLES / "family-nvm.bin", tmp_path / "nvm.bin")
    return Simulator("picosystem", state=tmp_path, drawing=drawing).power_on()


def test_the_sample_opens_whole(tmp_path):
    simulator = with_the_sample(tmp_path)
    saves = stored(simulator)
    assert offered(simulator) == CHOSEN and saves.family[INITIALS] == b"KID"
    assert vars(Record(saves.family, 5)) == {
        "wins": 2,
        "streak": 4,
        "best_eye": 10,
        "news": NEW_STREAK | NEW_EYE,
        "eyes": bytes([100, 50, 10]),
    }
    assert (len(saves.scores), table(saves)[-1]) == (11, ("KID", 10, 1))


def test_the_bars_rise_as_the_eye_improves(tmp_path):
    simulator = with_the_sample(tmp_path, Drawing.ON_DEMAND)
    Player(simulator).open("top_ten")
    simulator.press("ok")
    picture = simulator.picture()
    assert "middle_face5" in dict(pictured(simulator))
    lit = [
        sum(picture.getpixel((x, y))[0] > 200 for y in range(82, 195)) for x in (32, 57, 82, 107)
    ]
    assert lit[0] < lit[1] < lit[2] and lit[3] == 0


@pytest.mark.parametrize(
    ("answer", "is_kept"),
    [("ok", True), ("next back", True), ("next wait:61000", True), ("next ok", False)],
)
def test_only_a_yes_clears_a_record(answer, is_kept, tmp_path):
    simulator = with_the_sample(tmp_path)
    Player(simulator).open("top_ten")
    simulator.press("ok ok")
    assert "Cat: start anew?" in shown(simulator)
    simulator.step_ms = 50
    simulator.press(answer)
    assert (RECORDS + 5 in stored(simulator).family) == is_kept


def test_a_damaged_record_is_named_and_costs_nothing_else(tmp_path):
    simulator = with_the_sample(tmp_path)
    stored(simulator).journal.save({RECORDS + 5: b"\x01", INITIALS: b"\xff\xfe\xfd"})
    assert "cleared: Records" in shown(simulator.power_on())
    assert list(stored(simulator).family) == [SETUPS] and len(stored(simulator).scores) == 11


def test_two_robots_differ_in_name_and_face_show_their_strengths_and_stay_robots():
    simulator = start(drawing=Drawing.ON_DEMAND)
    player = Player(simulator)
    player.open("play")
    player.seat(0, ROBOT)
    player.seat(1, ROBOT + 2)
    for key in (1, "Bear", "Bear"):
        player.open(key)
    assert simulator.screen.setup.seats == [ROBOT, ROBOT + 2]
    assert [tile.caption for tile in simulator.screen.tiles[:2]] == ["Foxbot", "Bearbot"]
    assert shown(simulator).startswith("Take turns 1 3")
    faces = [name for name, _ in pictured(simulator) if "robot" in name]
    assert faces == ["middle_robot0", "middle_robot4"]
    assert len(set(colours.ROBOT_NAMES)) == len(colours.PLAYER_NAMES)


def test_a_kiosk_offers_the_next_guests_no_initials():
    simulator, _ = kiosk()
    simulator.session.family[INITIALS] = b"ANN"
    leave_alone(simulator, 40)
    assert INITIALS not in simulator.session.family and INITIALS not in stored(simulator).family
