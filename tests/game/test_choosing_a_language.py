"""Who chooses the language, and for how long."""

import pytest
from looking import lines, pictured, shown
from playing import CHIPS, kiosk, leave_alone, start, unlock

from exacto import words
from exacto_tools.simulator.machine import Drawing
from exacto_tools.simulator.player import Player, nearest_miss

PLAY = {"en": "Play", "de": "Spielen", "fr": "Jouer", "es": "Jugar", "it": "Gioca", "nl": "Spelen"}


def language_of_title(simulator):
    assert simulator.screen_name == "menus.title"
    [code] = [code for code, word in PLAY.items() if word in shown(simulator).split()]
    return code


def choose(simulator, code):
    Player(simulator).open("language")
    Player(simulator).open(code)


def test_english_is_the_default():
    assert language_of_title(start()) == "en"


@pytest.mark.parametrize(
    ("written", "code"),
    [*((code, code) for code in PLAY), ("DE", "de"), ("fr-CH", "fr"), ("nl_BE.UTF-8", "nl")],
)
def test_the_settings_file_chooses(written, code):
    assert language_of_title(start(language=written)) == code


def test_an_unknown_language_is_named_with_those_that_there_are():
    simulator = start(language="German")
    assert "EXACTO_LANGUAGE must be en, de, " in shown(simulator)
    simulator.press("ok")
    assert language_of_title(simulator) == "en"


def test_a_fault_above_the_languages_line_is_told_in_that_language():
    assert "(Zeile 1)" in shown(start(volume=101, language="de"))


def test_someone_who_cannot_read_the_title_finds_their_own_language():
    simulator = start(language="nl", drawing=Drawing.ON_DEMAND)
    [globe] = [place for name, place in pictured(simulator) if name == "language"]
    simulator.run(300)
    simulator.device.tap(*globe)
    simulator.run(400)
    boxes = dict(lines(simulator))
    assert {"English", "Deutsch", "Español", "Français", "Italiano", "Nederlands"} <= set(boxes)
    left, top, _, bottom = boxes["Français"]
    simulator.device.tap(left, (top + bottom) // 2)
    simulator.run(300)
    assert language_of_title(simulator) == "fr"


def test_back_changes_nothing():
    simulator = start(language="it")
    Player(simulator).open("language")
    simulator.press("next back")
    assert language_of_title(simulator) == "it"


@pytest.mark.parametrize("device", CHIPS)
def test_at_home_the_choice_outlasts_the_power_until_the_file_changes(device):
    simulator = start(device, language="de")
    choose(simulator, "es")
    assert language_of_title(simulator.power_on()) == "es"
    simulator.write_settings(language="fr")
    assert language_of_title(simulator.power_on()) == "fr"


@pytest.mark.parametrize("device", CHIPS)
def test_a_guests_choice_saves_nothing_and_ends_with_the_attract_loop(device):
    simulator, _ = kiosk(device, language="de", demo_after=30)
    before = bytes(simulator.nvm.data)
    choose(simulator, "fr")
    leave_alone(simulator, 25)
    assert language_of_title(simulator) == "fr"
    leave_alone(simulator, 10)
    assert simulator.app.parts.attract.running and words.spoken() == "de"
    simulator.press("ok")
    assert language_of_title(simulator) == "de"
    assert bytes(simulator.nvm.data) == before


def test_a_guests_choice_lasts_through_their_game_and_no_save_takes_it_along():
    simulator, player = kiosk(language="de", level="hard")
    choose(simulator, "fr")
    simulator.press("ok ok ok")
    deal = simulator.session.game.deal
    pair = nearest_miss(deal)
    player.guess(pair)
    whole, tenths = divmod(abs(deal.error(*pair)), 10)
    assert f"{whole},{tenths} mm" in shown(simulator)
    simulator.power_on()
    assert words.spoken() == "de"


def test_staff_choose_for_good():
    simulator, player = kiosk()
    choose(simulator, "it")
    unlock(simulator)
    player.open("language")
    simulator.press("back")
    assert language_of_title(simulator) == "de"
    assert language_of_title(simulator.power_on()) == "de"


def test_a_language_that_has_left_the_drive_gives_way_to_english(own_languages):
    simulator = start()
    choose(simulator, "nl")
    own_languages()
    later = start()
    later.nvm.data[:] = simulator.nvm.data
    assert language_of_title(later.power_on()) == "en"


@pytest.mark.parametrize("keep", [0, 3, 500, -1])
def test_a_words_file_that_is_cut_short_is_named(keep, capsys):
    simulator = start(language="de")
    path = simulator.drive / words.WORDS_FILE
    path.write_bytes(path.read_bytes()[:keep])
    assert simulator.power_on().firmware.halted
    assert "exacto.words is damaged" in capsys.readouterr().err
