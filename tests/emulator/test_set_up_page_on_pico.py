"""What the set-up page writes, on real CircuitPython, and back through the page."""

import pytest
from places import SAMPLES
from playing import play_to_the_end, stored_on, table
from released import drive_of_1_1
from scores.cafe import lists_on
from setup_page.owner import HOME, at_the_page, new_drive, served

from exacto.devices import SAVE_FILE, chips
from exacto_tools.dev.bench.tandem import Tandem
from exacto_tools.devices.storage import saves_in
from exacto_tools.emulator.pico import UID, Pico
from exacto_tools.simulator.player import Player, nearest_miss

DEVICE = "pico-lcd13"


@pytest.fixture
def owner(uf2, chromium, set_up_files, tmp_path):
    with (
        served(set_up_files, tmp_path / "host") as address,
        at_the_page(chromium, address) as owner,
    ):
        owner.fill({"menu.pdf": b""}, HOME)
        yield owner


def start(pico):
    assert pico.run_until_drawn() and pico.run_until_asleep(20_000), pico.serial_output()
    pico.run(3000)


def plug_in(pico, owner):
    """The folder in the browser gets the files that the device itself writes."""
    owner.put({name: pico.drive_file(name) for name in ("boot_out.txt", SAVE_FILE)})


def test_install_play_collect_and_begin_a_new_week(uf2, owner, tmp_path):
    owner.fill(new_drive() | {"settings.toml": b"EXACTO_SEED = 7\n"})
    assert "installed" in owner.install(DEVICE, name="Dice")
    drive = owner.copy_to(tmp_path / "drive")
    with Pico(uf2, drive, DEVICE) as pico, Tandem(pico, DEVICE, drive) as tandem:
        player = Player(tandem.start())
        player.start_solo()
        player.guess(tandem.session.game.deal.answer())
        player.move_on()
        play_to_the_end(tandem, nearest_miss)
        pico.run(4000)
        [(initials, points, _)] = table(stored_on(pico))

        pico.power_cycle()  # as when it goes from its charger to the computer
        start(pico)
        plug_in(pico, owner)
        assert list(owner.check()) == ["up_to_date"]
        owner.open_archive()
        assert "new_week" in owner.collect(reset=True)
        this_week, _ = lists_on(owner.saved_by("#leaderboard [data-do=save]"))
        assert this_week == [(initials, points)]

        pico.power_cycle(owner.copy_to(drive))
        start(pico)
        saves = stored_on(pico)
        assert (table(saves), saves.counts["runs"], saves.counts["crashes"]) == ([], 1, 0)


def test_the_scores_of_release_1_1_outlive_an_update_and_are_collected(uf2, owner, tmp_path):
    nvm = (SAMPLES / "nvm-1.bin").read_bytes()
    scores = [run[:2] for run in table(saves_in(bytearray(nvm), chips.named("rp2"), UID))]
    owner.fill(new_drive() | drive_of_1_1())
    owner.check()
    assert "installed" in owner.repair()
    with Pico(uf2, owner.copy_to(tmp_path / "drive"), DEVICE, nvm) as pico:
        start(pico)
        plug_in(pico, owner)
    owner.open_archive()
    assert scores and f"New scores: {len(scores)}" in owner.collect()["collected"]
