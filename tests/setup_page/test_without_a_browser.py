"""What the page must work out for itself, and a flash learns from the system or the compiler."""

import pytest
from flash.fat_image import FatImage, needs_fat_tools

from exacto_tools.devices import catalogue
from exacto_tools.flash import bundle_file, clusters
from exacto_tools.payload import Form, assembly

DEVICES = catalogue.devices()


def test_a_bundle_gives_the_files_of_a_flash():
    bundle = bundle_file.zipped(assembly.build(DEVICES["pybadge"], Form.BYTECODE_AT_TOP))
    assert bundle_file.under_lib(bundle_file.unzipped(bundle)) == assembly.build(DEVICES["pybadge"])


@needs_fat_tools
@pytest.mark.parametrize("board_id", ["raspberry_pi_pico_w", "pybadge", "pimoroni_picosystem"])
def test_the_estimate_of_free_space_is_close_and_never_too_high(tmp_path, board_id):
    image = FatImage.formatted(tmp_path / "drive.img", board_id)
    image.make_folder("songs")
    for number in range(20):
        image.write(f"songs/a long name {number}.wav", bytes(700 * number))
    kib = next(one.drives[board_id].kib for one in DEVICES.values() if board_id in one.drives)
    real, estimate = image.space(), clusters.estimated_space(image.listing(), kib)
    assert estimate.cluster_bytes == real.cluster_bytes
    assert 0 <= (real.free_clusters - estimate.free_clusters) * real.cluster_bytes <= 8192
