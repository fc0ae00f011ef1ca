"""Installing, checking and repairing from the page, in Chromium."""

import pytest
import released
from flash.drives import boot_out
from flash.test_flash_interrupted import what_runs
from places import SAMPLES
from setup_page.owner import new_drive
from slow import builds_the_set_up_page

from exacto import VERSION
from exacto.devices import SAVE_FILE
from exacto_tools.devices.catalogue import device
from exacto_tools.flash import bundle_file
from exacto_tools.payload import Form, assembly, manifest, settings

pytestmark = builds_the_set_up_page

PICO = "pico-lcd13"
WIFI = b'\xef\xbb\xbf# mine\r\nWIFI = "secret"\r\nEXACTO_VOLUME = 20\r\n'
SAVES = (SAMPLES / "saves-2" / SAVE_FILE).read_bytes()
OWNERS = {"notes.txt": b"mine", "lib/sensor.py": b"# mine too"}


def in_force(files):
    return settings.in_force(files["settings.toml"], None)


def assert_the_commands_agree(exacto, drive):
    doctor = exacto("doctor", "--drive", drive)
    assert doctor.status == 0, doctor.out
    assert "is already up to date" in exacto("flash", "--drive", drive, "--dry-run").last_line


@pytest.mark.parametrize(
    ("name", "board_id"),
    [
        ("pico-touch28", "raspberry_pi_pico_w"),
        ("pybadge", "pybadge"),
        ("clue", "clue_nrf52840_express"),
    ],
)
def test_a_fresh_drive_gets_what_a_flash_would_write(owner, exacto, tmp_path, name, board_id):
    owner.fill(new_drive(board_id))
    told = owner.install(name, use="cafe", language="de", name='<i>"Łódź"', pin="0123")
    assert list(told) == ["installed", "name_shown", "kiosk_is_on"]
    assert '<i>"Lódz"' in told["name_shown"] and "0123" in told["kiosk_is_on"]
    assert owner.page.evaluate("document.querySelector('#install-report progress').value") == 1
    files = owner.files()
    assert assembly.build(device(name)).items() <= files.items()
    wanted = {"kiosk": 1, "language": "de", "name": '<i>"Łódź"', "pin": "0123"}
    assert wanted.items() <= in_force(files).items()
    assert_the_commands_agree(exacto, owner.copy_to(tmp_path / "drive"))


def test_a_drive_of_release_1_1_is_updated_and_keeps_all_that_is_the_owners(
    owner, exacto, tmp_path
):
    before = new_drive() | released.drive_of_1_1() | OWNERS | {"settings.toml": WIFI}
    owner.fill(before | {"json/own/tool.py": b"# in the way"})
    assert list(owner.check()) == ["in_the_way", "outdated"]
    told = owner.repair()
    assert VERSION in told["installed"] and "exacto_backup_1/json" in told["backed_up"]
    after = owner.files()
    assert all(after[path] == before[path] for path in (*OWNERS, "settings.toml"))
    assert after["exacto_backup_1/json/own/tool.py"] == b"# in the way"
    assert_the_commands_agree(exacto, owner.copy_to(tmp_path / "drive"))

    owner.put({SAVE_FILE: SAVES})
    assert list(owner.check()) == list(owner.repair()) == ["up_to_date"]
    owner.install(PICO, use="cafe", name="Dice", pin="1111")
    owner.install(PICO, use="home")
    files = owner.files()
    assert files["settings.toml"].startswith(WIFI) and files[SAVE_FILE] == SAVES
    assert {"kiosk": 0, "name": "Dice", "pin": "1111"}.items() <= in_force(files).items()


def test_a_game_from_a_zip_stays_at_the_top(owner, exacto, tmp_path):
    bundled = assembly.build(device(PICO), Form.BYTECODE_AT_TOP)
    owner.fill(new_drive() | bundled | {"exacto/start.mpy": b""})
    assert "exacto/start.mpy" in owner.check()["bad_files"]
    owner.repair()
    assert bundled.items() <= owner.files().items()
    assert_the_commands_agree(exacto, owner.copy_to(tmp_path / "drive"))


NEWER = {manifest.PATH: manifest.encode(manifest.Manifest("1.10.0", {}))}


@pytest.mark.parametrize(
    ("files", "choices", "key"),
    [
        ({"holiday.jpg": b"x"}, {}, "not_a_drive"),
        ({"INFO_UF2.TXT": b"Board-ID: RPI-RP2"}, {}, "bootloader"),
        ({"boot_out.txt": b""}, {}, "restart_first"),
        (new_drive("pybadge"), {}, "wrong_board"),
        (new_drive(version="8.2.10"), {}, "wrong_version"),
        (new_drive("raspberry_pi_pico_w", version="9.2.4"), {}, "wrong_version"),
        (new_drive(version="11.0.0"), {}, "wrong_version"),
        (new_drive() | NEWER, {}, "newer_game"),
        (new_drive() | {"song.wav": bytes(800_000)}, {}, "no_room"),
        (new_drive() | {"settings.toml": b"#" * 9000}, {}, "settings_unfit"),
        (new_drive(), {"use": "cafe"}, "bad_pin"),
        (new_drive(), {"pin": "12a4"}, "bad_pin"),
        (new_drive(), {"name": "x" * 21}, "bad_name"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_refused_changes_nothing(owner, files, choices, key):
    owner.fill(files)
    assert list(owner.install(PICO, **choices)) == [key]
    assert owner.files() == files


def test_a_file_that_reads_back_wrong_stops_the_install(owner):
    owner.fill(new_drive())
    owner.plug_in(garbles="exacto_device.txt")
    assert "exacto_device.txt" in owner.install(PICO)["read_back"]
    assert "boot.py" not in owner.files()


def test_the_owners_program_is_not_removed_unless_its_backup_is_whole(owner):
    owner.fill(new_drive() | {"code.py": b"# mine"})
    owner.plug_in(garbles="exacto_backup_1/code.py")
    assert list(owner.install(PICO)) == ["drive_lost"] and owner.files()["code.py"] == b"# mine"


def test_the_check_names_each_fault_and_changes_nothing(owner):
    files = new_drive() | assembly.build(device(PICO))
    files["boot_out.txt"] += b'  File "boot.py", line 2\r\nOSError: 5\r\n'
    files["settings.toml"] = b"EXACTO_KIOSK = 1\nEXACTO_VOLUME = 900\n"
    files["settings.toml.txt"] = b"EXACTO_PLAYERS = 3"
    del files[SAVE_FILE]
    owner.fill(files)
    kinds = ["boot_failed", "bad_files", "bad_setting", "misnamed_settings", "no_pin"]
    assert list(owner.check()) == kinds and owner.files() == files

    owner.put({"exacto_device.txt": b"pico-display2"})
    assert list(owner.repair()) == ["another_device"]
    owner.put({"exacto_device.txt": b""})
    assert "which_device" in owner.check() and owner.page.is_hidden("#repair")
    owner.fill(new_drive())
    assert list(owner.check()) == ["not_installed"]
    owner.fill({"boot_out.txt": boot_out("a_keyboard")})
    assert list(owner.check()) == ["own_device"]


def test_a_repair_leaves_a_device_alone_that_was_plugged_in_since_the_check(owner):
    owner.fill(new_drive("pybadge") | assembly.build(device("pybadge")))
    owner.check()
    owner.fill(new_drive("pybadge"))
    assert list(owner.repair()) == ["not_installed"] and owner.files() == new_drive("pybadge")


def test_an_update_survives_a_pulled_cable_at_each_step(owner, exacto, tmp_path):
    old, new = released.drive_of_1_1(), assembly.build(device(PICO))
    del new[SAVE_FILE]
    owner.fill(new_drive() | old | OWNERS | {"settings.toml": WIFI, SAVE_FILE: SAVES})
    owner.choose(PICO, use="cafe", pin="4821")
    owner.page.evaluate("folders.cuts = []")
    seen = set()
    while owner.pull_the_cable_at_a_new_step() or "installed" not in (told := owner.install()):
        assert list(told) == ["drive_lost"]
        files = owner.files()
        if files.get("boot.py") == b"":  # about to be filled, and until then USB stays open
            files["boot.py"] = new["boot.py"]
        seen.add(what_runs(files, old, new))
        assert files[SAVE_FILE] == SAVES and files["settings.toml"].startswith(WIFI)
    assert seen == {"old", "message", "new"}
    files = owner.files()
    assert files.keys() == {*new, *OWNERS, "boot_out.txt", "settings.toml", SAVE_FILE}
    assert in_force(files)["pin"] == "4821"
    assert_the_commands_agree(exacto, owner.copy_to(tmp_path / "drive"))


def test_a_device_with_no_drive_gets_a_zip_and_cannot_be_a_kiosk(owner):
    owner.choose(PICO, use="cafe", language="fr")
    owner.page.locator("[name=device][value=cyd]").evaluate("choice => choice.click()")
    assert owner.page.is_hidden("#install-on-drive") and owner.page.is_hidden("[value=cafe]")
    assert list(owner.press("#download-zip", "install")) == ["new_or_used"]
    owner.page.check("[value=used]")
    assert list(owner.press("#download-zip", "install")) == ["settings_first"]
    owner.page.check("[value=new]")
    files = bundle_file.unzipped(owner.saved_by("#download-zip").read_bytes())
    assert {"kiosk": 0, "language": "fr"}.items() <= in_force(files).items()
    del files["settings.toml"]
    assert files == assembly.build(device("cyd"), Form.BYTECODE_AT_TOP)
