"""Finds the latest whole save, among the blocks of nvm and of the save file."""

import struct
from collections import namedtuple

from exacto.storage.journal import CHECKSUM_BYTES, LENGTH_BYTES, Journal, apply, digest
from exacto.storage.ring import BLOCK, FORMAT, HEADER, MAGIC, SECTOR, Ring, sealed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.devices.contract import Flash, Storage

HEADER_BYTES = struct.calcsize(HEADER) + CHECKSUM_BYTES
HEADER_OF_FORMAT_1 = MAGIC + b"\x01\xfe"
FEWEST_IN_FILE = 5  # with fewer, the last block of a round would be a neighbour of the first

# In order of age. Of two that begin with the same save, the one that stood in for nvm is earlier.
Block = namedtuple("Block", ("first_save", "is_plain", "turn", "device_id"))


def blocks_of_file(size: int) -> list[int]:
    """Where each starts, in their order of use.

    We cannot tell how the file lies on the flash's own blocks, so erasing one of ours may erase
    part of each neighbour. Hence a margin at both ends, and an order that skips every other one.
    """
    count = size // BLOCK - 2
    count -= 1 - count % 2
    if count < FEWEST_IN_FILE:
        return []
    return [BLOCK + BLOCK * (2 * turn % count) for turn in range(count)]


def latest_journal(device: "Storage") -> tuple[Journal, int, bool]:
    """The journal; the format that it was stored in, or 0; and whether it may be a clone's."""
    chip, nvm, file = device.chip, device.nvm, device.file
    pages = range(0, len(nvm), chip.nvm_erase_bytes)
    in_nvm = Ring(nvm, pages, 1, chip.nvm_appends)
    starts = blocks_of_file(len(file)) if chip.file_blocks else []
    in_file = Ring(file, starts, SECTOR, chip.file_appends)
    journal = Journal(in_nvm, in_file, file)

    journal.newer = _is_newer(in_nvm)
    if journal.newer:
        return journal, 0, False
    own = _take_latest(journal, in_nvm, _blocks(in_nvm))
    if not own and nvm[: len(HEADER_OF_FORMAT_1)] == HEADER_OF_FORMAT_1:
        in_nvm.turn = 0  # so that a second page is written before this one
        _replay(nvm, len(HEADER_OF_FORMAT_1), len(nvm), 1, journal.sections)
    is_format_1 = not own and bool(journal.sections)

    # The file may be another device's, but nvm cannot be. So the id in nvm says which blocks count.
    blocks = _blocks(in_file)
    ours = [block for block in blocks if not own or block.device_id == own.device_id]
    copy = None if is_format_1 else _take_latest(journal, in_file, ours)
    journal.newer = not journal.sections and _is_newer(in_file)
    if blocks and max(blocks).first_save > journal.save_number:
        # Our next save must outrank all that a block which we have passed over could hold.
        journal.save_number = max(blocks).first_save + BLOCK // SECTOR
    may_be_a_clones = chip.nvm_appends and not own and copy is not None and copy.is_plain
    return journal, 1 if is_format_1 else FORMAT if own or copy else 0, may_be_a_clones


def _is_newer(ring: Ring) -> bool:
    for start in ring.starts:
        magic, version, complement = struct.unpack("<4sBB", ring.flash[start : start + 6])
        if magic == MAGIC and version > FORMAT and version == complement ^ 0xFF:
            return True
    return False


def _blocks(ring: Ring) -> list[Block]:
    """The blocks whose header is whole."""
    found = []
    for turn, start in enumerate(ring.starts):
        header = bytes(ring.flash[start : start + HEADER_BYTES])
        magic, version, _, device_id, number, standing_in = struct.unpack_from(HEADER, header)
        if (magic, version) == (MAGIC, FORMAT) and _is_sealed(header):
            found.append(Block(number, not standing_in, turn, device_id))
    return found


def _take_latest(journal: Journal, ring: Ring, blocks: list[Block]) -> "Block | None":
    """The latest of these that holds a whole save. The journal gets it, unless it has a later."""
    for block in sorted(blocks, reverse=True):
        first, _, turn, device_id = block
        start = ring.starts[turn]
        sections: dict[int, bytes] = {}
        saves, end = _replay(ring.flash, start + HEADER_BYTES, start + BLOCK, ring.grain, sections)
        if saves:
            ring.turn, ring.save_number, ring.digest = turn, first + saves - 1, digest(sections)
            # Only nvm's log goes on. The file's first save after a start always erases a block.
            ring.end = end if ring is journal.in_nvm and ring.appends else 0
            if ring.save_number > journal.save_number:
                journal.sections, journal.device_id = sections, device_id
                journal.save_number = ring.save_number
            return block
    return None


def _replay(
    flash: "Flash", at: int, limit: int, grain: int, sections: dict[int, bytes]
) -> tuple[int, int]:
    """Apply records up to blank bytes, or a save that was cut short. Gives their count and end."""
    saves, limit = 0, min(limit, len(flash))
    while at + LENGTH_BYTES <= limit:
        length = int.from_bytes(flash[at : at + LENGTH_BYTES], "little")
        end = at + LENGTH_BYTES + length + CHECKSUM_BYTES
        if end > limit or not _is_sealed(record := bytes(flash[at:end])):
            break
        apply(record, sections)
        saves, at = saves + 1, end + -end % grain
    return saves, at


def _is_sealed(data: bytes) -> bool:
    return sealed(data[:-CHECKSUM_BYTES]) == data
