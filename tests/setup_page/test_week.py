"""A café's weeks on the page, with the real firmware in the simulator as its devices."""

import json
from datetime import timedelta

import pytest
import released
from places import SAMPLES
from playing import PIN, SCORES, stored, table, unlock
from scores.cafe import lists_on, play
from setup_page.owner import HOME, MONDAY, new_drive
from slow import builds_the_set_up_page

from exacto.devices import SAVE_FILE
from exacto.storage.new_week import NEW_WEEK_FILE
from exacto_tools.devices.catalogue import device
from exacto_tools.payload import assembly, manifest
from exacto_tools.scores import archive
from exacto_tools.simulator.machine import Drawing, Simulator
from exacto_tools.simulator.player import Player

pytestmark = builds_the_set_up_page

PREVIOUS = "archive.json.previous"


class Kiosk:
    """A simulator, and a folder in the browser that is its drive while it is plugged in."""

    def __init__(self, owner, name):
        self.owner, self.name = owner, name
        self.simulator = simulator = Simulator(name, drawing=Drawing.NONE)
        simulator.write_settings(kiosk=1, pin=PIN, name="Café <Dice>", language="nl")
        simulator.power_on()
        files = new_drive(simulator.info.board_ids[0], uid=simulator.device.uid.hex())
        files["settings.toml"] = (simulator.drive / "settings.toml").read_bytes()
        owner.fill(files | assembly.build(device(name)), name)

    def play(self, *scores, **counts):
        play(self.simulator.app.parts.saves, *scores, **counts)

    def open_usb(self):
        self.simulator.storage.file.computer_attached = True
        unlock(self.simulator)
        Player(self.simulator).move_to("open_usb")
        self.simulator.press("ok wait:1000")
        self.owner.put({SAVE_FILE: self.simulator.storage.file.content}, self.name)

    def collect(self, reset=True):
        return self.owner.collect(reset, self.name)

    def switch_off_and_on(self):
        if request := self.owner.files(self.name).get(NEW_WEEK_FILE):
            (self.simulator.drive / NEW_WEEK_FILE).write_bytes(request)
        self.simulator.storage.file.computer_attached = False
        return [run[:2] for run in table(stored(self.simulator.power_on()))]


@pytest.fixture
def pico(owner):
    """With three runs, its USB open, and an empty folder for the archive."""
    owner.page.clock.set_fixed_time(MONDAY)
    owner.fill({"menu.pdf": b"mine"}, HOME)
    assert list(owner.open_archive()) == ["new_archive"]
    kiosk = Kiosk(owner, "picosystem")
    kiosk.play(("ADA", 90), ("BUM", 50), ("CAT", 10), runs=3, matches=7)
    kiosk.open_usb()
    return kiosk


def leaderboard(owner):
    return owner.saved_by("#leaderboard [data-do=save]")


def rows(owner):
    cells = (row.split("\t") for row in owner.page.locator("#devices tbody tr").all_inner_texts())
    return [(model, *rest) for model, _id, *rest in cells]


def test_two_weeks(owner, pico, exacto, tmp_path, monkeypatch):
    badge = Kiosk(owner, "pybadge")
    badge.play(("DOT", 70), runs=1, crashes=2)
    badge.open_usb()
    assert "New scores: 3" in pico.collect()["collected"] and "new_week" in badge.collect()
    assert rows(owner) == [
        ("picosystem", "2027-03-01", "7", "3", "0"),
        ("pybadge", "2027-03-01", "0", "1", "2"),
    ]
    pico.play(("EVE", 60), runs=1)  # while the computer has the drive
    assert "New scores: 0" in pico.collect()["collected"]
    assert (pico.switch_off_and_on(), badge.switch_off_and_on()) == ([("EVE", 60)], [])
    owner.strike("bum")
    first = [("ADA", 90), ("DOT", 70), ("CAT", 10)]
    assert lists_on(leaderboard(owner)) == [first, first]

    owner.page.clock.set_fixed_time(MONDAY + timedelta(days=7))
    assert not owner.open_archive()
    badge.play(("BUM", 99), ("FAY", 80), runs=2)
    pico.open_usb()
    badge.open_usb()
    assert "still_shows_struck" in badge.collect(reset=False)
    assert "still_shows_struck" not in badge.collect() and "new_week" in pico.collect()
    assert pico.switch_off_and_on() == badge.switch_off_and_on() == []
    second = [("FAY", 80), ("EVE", 60)]
    page = leaderboard(owner)
    assert lists_on(page) == [second, sorted(first + second, key=lambda run: -run[1])]

    # The command makes the very same page from that archive.
    assert owner.files(HOME).keys() == {"archive.json", PREVIOUS, "menu.pdf"}
    kept = owner.copy_to(tmp_path / "home", HOME) / "archive.json"
    monkeypatch.setattr(archive, "now", lambda: MONDAY + timedelta(days=7))
    exacto("scores", "board", "--archive", kept, "--out", tmp_path / "board.html")
    assert page.read_bytes() == (tmp_path / "board.html").read_bytes()
    assert '<html lang="nl"' in page.read_text() and "Café &lt;Dice&gt;" in page.read_text()

    owner.press("#struck button", "strike")
    assert lists_on(leaderboard(owner))[0][0] == ("BUM", 99)


def test_a_tournament_in_a_folder_of_its_own_counts_in_the_usual_archive_too(owner, pico):
    pico.collect()
    pico.switch_off_and_on()
    owner.open_archive("Tournament")
    pico.play(("ONE", 40), runs=1)
    pico.open_usb()
    assert list(pico.collect(reset=False)) == ["collected", "unplug"]
    pico.play(("TWO", 95), runs=1)  # while the computer still has the drive
    assert list(pico.collect(reset=False)) == ["collected", "drive_is_behind", "unplug"]
    pico.switch_off_and_on()
    pico.open_usb()
    assert list(pico.collect(reset=False)) == ["collected", "unplug"]
    assert lists_on(leaderboard(owner))[0] == [("TWO", 95), ("ONE", 40)]
    owner.open_archive()
    assert "New scores: 2" in pico.collect()["collected"]


def test_no_new_week_begins_unless_the_archive_has_the_scores(owner, pico):
    owner.page.evaluate("folders.cuts = []")
    attempts = 0
    while owner.pull_the_cable_at_a_new_step() or "new_week" not in (told := pico.collect()):
        attempts += 1
        assert list(told) in (["archive_fault"], ["drive_lost"])
        if owner.files(pico.name).get(NEW_WEEK_FILE):
            assert b"ADA" in owner.files(HOME)["archive.json"]
    assert attempts >= 5 and pico.switch_off_and_on() == []
    kept = archive.from_bytes(owner.files(HOME)["archive.json"])
    assert [entry.likeness[:2] for entry in kept.entries()] == [run[:2] for run in SCORES]


def test_an_archive_that_reads_back_wrong_resets_nothing(owner, pico):
    owner.plug_in(garbles="archive.json.part")
    assert list(pico.collect()) == ["archive_fault"]
    assert len(pico.switch_off_and_on()) == 3 and "archive.json" not in owner.files(HOME)


@pytest.mark.parametrize("left", [{"archive.json": b""}, {}], ids=["empty", "missing"])
def test_earlier_weeks_outlive_an_archive_that_never_reached_the_disk(owner, pico, left):
    pico.collect()
    last_week = owner.files(HOME)["archive.json"]
    owner.open_archive()
    owner.strike("BUM")
    after_the_cut = {PREVIOUS: owner.files(HOME)[PREVIOUS]} | left
    owner.fill(after_the_cut, HOME)
    assert PREVIOUS in owner.open_archive()["archive_unusable"]
    assert owner.files(HOME) == after_the_cut and after_the_cut[PREVIOUS] == last_week


def test_the_leaderboard_shows_though_no_copy_can_be_kept(owner, pico):
    pico.collect()
    owner.plug_in(garbles="archive.json.part")
    assert not owner.open_archive() and PREVIOUS not in owner.files(HOME)
    assert lists_on(leaderboard(owner))[0][0] == ("ADA", 90)


def test_a_save_file_that_is_not_the_devices_own_is_not_collected(owner, pico):
    owner.put(new_drive("pimoroni_picosystem", uid="0123456789ABCDEF"), pico.name)
    assert list(pico.collect()) == ["no_saves"]


def test_older_games_are_collected_if_they_can_be_and_are_never_reset(owner, pico):
    owner.put({manifest.PATH: manifest.encode(manifest.Manifest("1.6.0", {}))}, pico.name)
    told = pico.collect()
    assert "New scores: 3" in told["collected"] and "update_for_a_new_week" in told
    owner.fill(new_drive() | released.drive_of_1_1())
    assert list(owner.collect()) == ["update_first"]


@pytest.mark.parametrize("sample", ["archive-1.json", "archive-2.json"])
def test_an_archive_of_the_command_opens_whole(owner, sample):
    before = (SAMPLES / sample).read_bytes()
    owner.fill({"archive.json": b"\xef\xbb\xbf" + before.replace(b"\n", b"\r\n")}, HOME)
    assert not owner.open_archive() and len(rows(owner)) == len(json.loads(before)["devices"])
    owner.strike("ZZZ")
    wanted = archive.from_bytes(before)
    wanted.struck.append(archive.Strike("ZZZ"))
    assert archive.from_bytes(owner.files(HOME)["archive.json"]) == wanted
    assert list(owner.strike("é")) == ["bad_initials"]


@pytest.mark.parametrize(
    ("files", "key"),
    [
        ({"archive.json": b'{"kind": "exacto-archive", "format": 2, "str'}, "archive_unusable"),
        ({"archive.json": b'{"kind": "exacto-archive", "format": 99}'}, "archive_unusable"),
        (new_drive(), "archive_on_a_device"),
    ],
)
def test_a_folder_that_cannot_hold_the_archive_is_left_alone(owner, files, key):
    owner.fill(files, HOME)
    assert list(owner.open_archive()) == [key]
    assert owner.page.is_hidden("#collect") and owner.files(HOME) == files


def test_the_card_is_the_one_that_the_command_makes_and_can_be_printed(owner, exacto, tmp_path):
    owner.choose("pybadge", language="it")
    owner.go_to("card")
    owner.page.fill("#card [name=name]", "Bar <b>")
    assert not owner.press("#card-form button", "card")
    options = ("--device", "pybadge", "--language", "it", "--name", "Bar <b>")
    exacto("card", *options, "--out", tmp_path / "card.html")
    saved = owner.saved_by("#card [data-do=save]")
    assert saved.read_bytes() == (tmp_path / "card.html").read_bytes()
    card = owner.page.frame_locator("#card iframe").locator("#guests")
    card.evaluate("one => { window.print = () => { one.title = 'printed' } }")
    owner.page.click("#card [data-do=print]")
    assert card.get_attribute("title") == "printed"
