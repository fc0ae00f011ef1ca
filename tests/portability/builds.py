"""Each device with each of its board ids, and each release of CircuitPython that has that id."""

from circuitpython_stubs import RELEASES, supports

from exacto_tools.devices.catalogue import devices

BOARD_IDS = [(info.name, board_id) for info in devices().values() for board_id in info.board_ids]
BUILDS = [
    (name, board_id, release)
    for name, board_id in BOARD_IDS
    for release in RELEASES
    if supports(release, board_id)
]
