"""Each chip's nvm and save file. They erase what CircuitPython's drivers erase, and when."""

from binascii import crc32
from pathlib import Path

from exacto.devices import SAVE_FILE
from exacto.devices.chips import CHIPS, Chip
from exacto.storage.ring import BLOCK, SECTOR
from exacto_tools.devices.storage import random_id
from exacto_tools.disk.causes import explain
from exacto_tools.disk.files import read_whole, write_whole
from exacto_tools.payload import save_file
from exacto_tools.simulator.flash import Cells, PowerCut, Supply
from exacto_tools.terminal.errors import HostFault

NVM_FILE = "nvm.bin"
MAX_NVM_BYTES = max(chip.nvm_bytes for chip in CHIPS)
MAX_FILE_BYTES = 1024 * 1024
NEIGHBOUR = b"N"  # fills the drive on both sides of the save file


class SimulatedStorage:
    """With a `state` folder, the saves outlive the program."""

    def __init__(self, chip: Chip, state: Path | None = None, sectors_before: int = 3) -> None:
        """The save file begins `sectors_before` into a block of flash, after another file."""
        self.chip = chip
        self.uid = crc32(bytes(state.resolve()) if state else b"").to_bytes(4, "big")
        self.supply = Supply()
        self.nvm = Nvm(chip, self.supply, state and state / NVM_FILE)
        self.file = File(chip, self.supply, state and state / SAVE_FILE, sectors_before)

    def new_id(self) -> int:
        return random_id()


class Nvm(Cells):
    """After each port's common-hal/nvm/ByteArray.c."""

    def __init__(self, chip: Chip, supply: Supply, path: Path | None) -> None:
        stored = read_whole(path, MAX_NVM_BYTES) if path and path.exists() else b""
        super().__init__(stored[: chip.nvm_bytes].ljust(chip.nvm_bytes, b"\xff"), supply)
        self.chip = chip
        self.path = path
        self.writes = 0

    def __len__(self) -> int:
        return len(self.data)

    def __getitem__(self, where: slice) -> bytearray:
        return self.data[where]

    def __setitem__(self, where: slice, values: bytes | bytearray) -> None:
        start, end, _ = where.indices(len(self.data))
        if end - start != len(values):
            raise ValueError("Slice and value different lengths.")
        self.writes += 1
        if self.chip.nvm_appends and self.data.count(0xFF, start, end) == len(values):
            self.program(start, values)
        else:
            self._rewrite_pages(self.data[:start] + values + self.data[end:], start, end)
        _store(self.path, self.data)

    def _rewrite_pages(self, image: bytearray, start: int, end: int) -> None:
        size = self.chip.nvm_erase_bytes
        try:
            for page in range(start - start % size, end, size):
                self.rewrite(page, image[page : page + size])
        except PowerCut:
            if _is_esp32(self.chip):  # its nvm is one record, which is deleted before a write
                self.data[:] = bytes(len(self.data))
            raise


class File(Cells):
    """After the internal_flash.c of RP2 and of ESP32, and the others' external_flash.c."""

    def __init__(self, chip: Chip, supply: Supply, path: Path | None, sectors_before: int) -> None:
        is_stored = path is not None and path.exists()
        content = read_whole(path, MAX_FILE_BYTES) if path and is_stored else save_file.blank(chip)
        self._start, self._end = sectors_before * SECTOR, sectors_before * SECTOR + len(content)
        super().__init__(NEIGHBOUR * self._start + content + NEIGHBOUR * BLOCK, supply)
        self.chip = chip
        self.path = path
        self.is_sound = True
        self.computer_attached = self.is_hidden = False
        self.restart()

    def restart(self) -> None:
        self.lent = False
        self.writable = self.is_sound
        self._cached: int | None = None  # the start of the block that is held in RAM
        self._cache = bytearray()
        self._is_stored = True

    @property
    def content(self) -> bytes:
        return bytes(self.data[self._start : self._end])

    @content.setter
    def content(self, content: bytes) -> None:
        self.data[self._start : self._end] = content
        self._end = self._start + len(content)

    def has_touched_neighbours(self) -> bool:
        return any(start < self._start or start + BLOCK > self._end for start in self.wear)

    def __len__(self) -> int:
        return self._end - self._start

    def __getitem__(self, where: slice) -> bytes:
        self._flush()
        if not self._is_stored:
            self._is_stored = True
            _store(self.path, self.content if self.path else b"")
        return bytes(self.data[self._start + where.start : self._start + where.stop])

    def __setitem__(self, where: slice, values: bytes | bytearray) -> None:
        if not self.writable or where.start % SECTOR or len(values) % SECTOR:
            raise OSError("Only whole sectors are written, and only while the file is writable.")
        self._is_stored = False
        for at in range(0, len(values), SECTOR):
            self._write_sector(self._start + where.start + at, values[at : at + SECTOR])

    def is_wanted(self) -> bool:
        return self.computer_attached

    def lend(self) -> None:
        self.lent, self.writable = True, False

    def take_back(self) -> bool:
        self.lent, self.writable = False, self.is_sound
        return True

    def _write_sector(self, at: int, sector: bytes | bytearray) -> None:
        block = at - at % BLOCK
        if block != self._cached:
            # The driver takes a sector for blank by its first four bytes alone.
            if self.chip.file_appends and self.data[at : at + 4] == b"\xff" * 4:
                self.program(at, sector)
                return
            self._flush()
            self._cached, self._cache = block, self.data[block : block + BLOCK]
        self._cache[at - block : at - block + SECTOR] = sector
        if _is_esp32(self.chip):  # its driver has no cache, and a cluster may be one sector
            self._flush()

    def _flush(self) -> None:
        block, self._cached = self._cached, None
        if block is not None:
            self.rewrite(block, self._cache)


def _is_esp32(chip: Chip) -> bool:
    return chip.name.startswith("esp32")


def _store(path: Path | None, data: bytes | bytearray) -> None:
    try:
        if path:
            write_whole(path, bytes(data))
    except OSError as error:
        raise HostFault(explain(error)) from None
