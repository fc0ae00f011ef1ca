"""The real payload on a real FAT image of each device's drive."""

import pytest
from flash.drives import HELLO, boot_out
from flash.fat_image import FatImage, needs_fat_tools
from slow import sampled

from exacto_tools import payload
from exacto_tools.connection.boot_out import BootOut
from exacto_tools.connection.drive import Contents
from exacto_tools.connection.target import Target
from exacto_tools.devices.catalogue import device, devices
from exacto_tools.flash import clusters, guard
from exacto_tools.flash.install import Install, Options
from exacto_tools.flash.plan import Plan
from exacto_tools.payload import assembly
from exacto_tools.terminal.errors import UserError

pytestmark = needs_fat_tools

DEVICE_OF = {board_id: info for info in devices().values() for board_id in info.drives}
BOARD_IDS = sorted(DEVICE_OF, key=lambda board_id: board_id != "pybadge")  # which others build too


def fresh_image(tmp_path, board_id):
    image = FatImage.formatted(tmp_path / "drive.img", board_id)
    image.write("boot_out.txt", boot_out(board_id))
    return image


def flash(image, board_id, info, **options):
    target = Target(image, BootOut("10.2.1", board_id, "", ""), None)
    return Install(target, Contents(image), info, Options(**options)).run().line


@pytest.mark.parametrize("board_id", sampled(BOARD_IDS))
def test_installs_in_the_space_that_we_state(tmp_path, board_id):
    info, image = DEVICE_OF[board_id], fresh_image(tmp_path, board_id)
    before = image.space()
    flash(image, board_id, info)
    image.check()
    assert image.files() == {
        **assembly.build(info),
        "boot_out.txt": boot_out(board_id),
    }
    taken = (before.free_clusters - image.space().free_clusters) * before.cluster_bytes
    # We count every name as a long one; mtools stores some as short ones.
    assert (
        0 <= clusters.install_bytes(assembly.build(info), before.cluster_bytes) - taken <= 6 * 1024
    )

    written = image.root.read_bytes()
    assert "already up to date" in flash(image, board_id, info)
    assert image.root.read_bytes() == written


def test_the_largest_source_fits_the_smallest_drive(tmp_path):
    board_id, info = "raspberry_pi_pico_w", device("pico-display2")
    image = fresh_image(tmp_path, board_id)
    flash(image, board_id, info, source=True)
    assert assembly.build(info, payload.Form.SHORT_SOURCE).items() <= image.files().items()


def test_fits_with_no_cluster_to_spare_and_is_refused_with_one_too_few(tmp_path):
    board_id, info = "raspberry_pi_pico_w", device("pico-display2")
    image = fresh_image(tmp_path, board_id)
    image.write("code.py", HELLO)
    files = assembly.build(info)
    needed = Plan(Contents(image), files, guard.source(info), with_filler=False).clusters_needed(
        512
    )
    spare = image.space().free_clusters - needed
    assert (needed - 1) * 512 > sum(map(len, files.values())), "counting bytes would accept it"

    image.write("music.wav", bytes((spare + 1) * 512))
    before = image.root.read_bytes()
    with pytest.raises(UserError, match=r"Move 0\.5 KB of files off"):
        flash(image, board_id, info)
    assert image.root.read_bytes() == before

    image.write("music.wav", bytes(spare * 512))
    assert "is installed" in flash(image, board_id, info)
    assert image.read("exacto_backup_1/code.py") == HELLO
    image.check()
