"""Each device on each of its boards, with each release of CircuitPython that has the board."""

from circuitpython_stubs import RELEASES, supports

from exacto_tools.devices.catalogue import devices

BOARDS = [(info.name, board_id) for info in devices().values() for board_id in info.board_ids]
BUILDS = [
    (*board, release) for board in BOARDS for release in RELEASES if supports(release, board[1])
]
