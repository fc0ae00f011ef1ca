"""What is still there after the device was simply switched off."""

import inspect

import pytest
from looking import shown
from playing import EVERY_CHIP, PIN, game, kiosk, leave_alone, start, stored, table, unlock

from exacto.rules.deal import Deal
from exacto.storage.journal import Journal
from exacto_tools.devices.storage import stored_id
from exacto_tools.payload import save_file
from exacto_tools.simulator.player import Player, by_eye, nearest_miss

each_chip = pytest.mark.parametrize("device", EVERY_CHIP)


def resume(simulator, until):
    assert "Resume" in shown(simulator.power_on())
    simulator.press("ok")
    player = Player(simulator)
    player.wait_until(lambda: simulator.screen_name == until)
    return player


def watch_and_go_on(player):
    player.wait_until(lambda: player.simulator.screen.done)
    seen = shown(player.simulator)
    player.simulator.press("ok")
    return seen


def win_a_board_and_lose_two_lives(simulator):
    player = Player(simulator)
    player.start_solo()
    for choose in (Deal.answer, nearest_miss, nearest_miss):
        player.guess(choose(game(simulator).deal))
        player.move_on()
    return player


@each_chip
@pytest.mark.parametrize("in_kiosk", [0, 1])
def test_counts_and_a_run_under_way_are_kept(device, in_kiosk):
    simulator = start(device, first_to=1, kiosk=in_kiosk)
    player = Player(simulator)
    for _ in range(3):
        simulator.press("ok ok ok")
        player.finish(Deal.answer)
        assert "Resume" not in shown(simulator.power_on())
    win_a_board_and_lose_two_lives(simulator)
    resume(simulator, until="play.turn")
    counts = stored(simulator).counts
    assert (counts["matches"], counts["finished"], counts["runs"]) == (3, 3, 1)
    assert (game(simulator).scores, game(simulator).lives) == ([10], 1)


@each_chip
def test_the_last_reveal_of_a_match_is_shown_and_the_match_counts_once(device):
    simulator = start(device, first_to=1)
    simulator.press("ok ok ok")
    Player(simulator).name(game(simulator).deal.answer())
    winner = game(simulator).winners()
    resume(simulator, until="play.reveal")
    assert "EXACTO!" in watch_and_go_on(resume(simulator, until="play.reveal"))
    assert "wins!" in shown(simulator) and game(simulator).winners() == winner
    assert sum(game(simulator).setup.wins) == 1
    assert "Resume" not in shown(simulator.power_on())
    counts = stored(simulator).counts
    assert (counts["matches"], counts["finished"], counts["abandoned"]) == (1, 1, 0)


@each_chip
def test_a_showdown_is_shown(device):
    simulator = start(device)
    player = Player(simulator)
    for key in ("play", "mode", "start"):
        player.open(key)
    for _ in range(2):
        player.move_on()
        player.name(by_eye(1)(game(simulator).deal))
    guesses = [(one.first, one.second, one.deal.circles) for one in simulator.screen.guesses]
    resume(simulator, until="play.showdown")
    assert [
        (one.first, one.second, one.deal.circles) for one in simulator.screen.guesses
    ] == guesses
    watch_and_go_on(player)
    simulator.press("back")
    player.open("quit")
    simulator.power_on().press("ok")
    assert (simulator.screen_name, game(simulator).round) == ("play.handover", 2)


@each_chip
def test_a_run_goes_on_from_each_of_its_last_screens_and_is_entered_once(device):
    simulator = start(device)
    win_a_board_and_lose_two_lives(simulator).name(nearest_miss(game(simulator).deal))
    watch_and_go_on(resume(simulator, until="play.reveal"))
    assert "Place 1" in watch_and_go_on(resume(simulator, until="play.run_over"))
    simulator.press("ok")
    resume(simulator, until="play.initials").type("BEN")
    simulator.press("ok")
    assert "Resume" not in shown(simulator.power_on())
    assert (table(stored(simulator)), stored(simulator).counts["finished"]) == ([("BEN", 10, 1)], 1)


def test_a_game_that_had_ended_is_not_abandoned_by_the_next():
    simulator = start(first_to=1)
    simulator.press("ok ok ok")
    Player(simulator).name(game(simulator).deal.answer())
    Player(simulator.power_on()).start_solo()
    saves = stored(simulator)
    assert (saves.counts["finished"], saves.counts["abandoned"], len(saves.games)) == (1, 0, 1)


def test_the_next_guests_of_a_kiosk_cannot_sign_a_run():
    simulator, _ = kiosk(scores=[])
    win_a_board_and_lose_two_lives(simulator).name(nearest_miss(game(simulator).deal))
    leave_alone(simulator.power_on(), 40)
    simulator.press("ok")
    assert "resume" not in simulator.menu.keys
    assert table(stored(simulator)) == [("---", 10, 1)]


@each_chip
def test_the_screen_answers_a_press_before_the_save_and_nothing_moves_during_one(
    device, monkeypatch
):
    simulator, save, seen = start(device), Journal.save, []

    def noting(journal, changes):
        seen.append(simulator.screen_name)
        script = simulator.app.animation.script
        assert not script or inspect.getgeneratorstate(script) == inspect.GEN_CREATED
        save(journal, changes)

    monkeypatch.setattr(Journal, "save", noting)
    win_a_board_and_lose_two_lives(simulator)
    assert seen == ["menus.new_run", "play.turn"] + ["play.reveal"] * 3


@each_chip
def test_a_wiped_drive_costs_no_score_once_a_computer_has_been_attached_or_time_has_passed(device):
    simulator = start(device)
    player = win_a_board_and_lose_two_lives(simulator)
    player.finish(nearest_miss)
    watch_and_go_on(player)
    player.type("BEN")
    simulator.press("ok")
    leave_alone(simulator, 5)
    simulator.storage.file.content = save_file.blank(simulator.info.chip)
    assert table(stored(simulator.power_on())) == [("BEN", 10, 1)]

    simulator.press("ok ok")
    simulator.storage.file.computer_attached = True
    leave_alone(simulator, 1)
    simulator.storage.file.content = save_file.blank(simulator.info.chip)
    assert stored(simulator).counts["matches"] == 1


@each_chip
def test_a_computer_that_stops_the_game_over_the_port_may_replace_the_save_file(device):
    simulator = start(device)
    simulator.press("ok ok")
    simulator.firmware.stop()
    simulator.storage.file.content = save_file.blank(simulator.info.chip)
    assert stored(simulator).counts["matches"] == 1


@each_chip
def test_a_kiosk_checks_a_pin_at_once_and_shows_the_id_that_reports_use(device):
    simulator, player = kiosk(device)
    player.open("operator")
    player.type(PIN)
    assert f"Settings  #{stored_id(stored(simulator))}" in shown(simulator)


def test_a_device_that_cannot_get_its_drive_back_saves_and_restarts(monkeypatch):
    simulator = start("pybadge")
    simulator.storage.file.computer_attached = True
    simulator.press("wait:500 ok ok")
    assert stored(simulator).counts["matches"] == 0
    monkeypatch.setattr(simulator.storage.file, "take_back", lambda: False)
    simulator.storage.file.computer_attached = False
    simulator.press("wait:2000")
    assert simulator.resets == 1 and "Resume" in shown(simulator)


def test_a_missing_save_file_is_named_and_nvm_still_keeps_the_scores():
    simulator = start("pybadge")
    simulator.storage.file.content = b""
    assert "save file is missing" in shown(simulator.power_on())
    simulator.press("ok")
    win_a_board_and_lose_two_lives(simulator).finish(nearest_miss)
    assert table(stored(simulator)) == [("---", 10, 1)]


DAMAGE = {
    "too long": lambda path: path.write_bytes(path.read_bytes() + b"#" * 9000),
    "unreadable": lambda path: (path.unlink(), path.mkdir()),
    "erased": lambda path: path.write_bytes(b"\xff" * 40),
    "zeroed": lambda path: path.write_bytes(bytes(40)),
    "bad values": lambda path: path.write_bytes(b"EXACTO_KIOSK = ?\nEXACTO_PIN = 1"),
}


def to_the_title(simulator):
    while simulator.screen_name == "menus.notice":
        simulator.press("ok")
    return Player(simulator)


@pytest.mark.parametrize("damage", [*DAMAGE, "misspelt"])
def test_a_kiosk_whose_settings_are_damaged_stays_locked_and_keeps_its_pin(damage):
    simulator, _ = kiosk()
    misspell = {"misspelt": lambda path: path.write_bytes(b"EXACTO_KOISK = 1")}
    (DAMAGE | misspell)[damage](simulator.drive / "settings.toml")
    for _ in range(2):
        to_the_title(simulator.power_on())
        assert simulator.app.parts.settings["kiosk"]
    unlock(simulator)


@pytest.mark.parametrize("damage", DAMAGE)
def test_settings_that_were_never_readable_open_no_staff_menu(damage):
    simulator = start(volume=20)
    DAMAGE[damage](simulator.drive / "settings.toml")
    to_the_title(simulator.power_on()).open("operator")
    assert simulator.screen_name != "staff.operator"


def test_a_kiosk_that_was_set_in_the_menu_outlives_damage_to_the_saved_settings():
    simulator = start()
    saves = stored(simulator)
    saves.settings = {"kiosk": [1, 0], "pin": [PIN, 0]}
    saves.commit()
    stored(simulator.power_on()).journal.save({3: b"{oops"})
    for _ in range(2):
        to_the_title(simulator.power_on())
        assert simulator.app.parts.settings["kiosk"]
    unlock(simulator)


def test_an_owner_who_deletes_the_lines_ends_kiosk_mode():
    simulator, player = kiosk()
    simulator.write_settings(volume=20)
    simulator.power_on()
    player.open("operator")
    assert simulator.screen_name == "staff.operator" and not stored(simulator).kiosk
