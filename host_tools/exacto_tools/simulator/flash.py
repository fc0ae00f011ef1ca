"""Flash memory that counts its erases, and can lose power at any byte."""

from collections import Counter


class PowerCut(BaseException):
    """Not an Exception, so that the firmware cannot catch it."""


class Supply:
    """The power of one device. Set either count to have the power fail, once."""

    def __init__(self) -> None:
        self.cut_after: int | None = None  # bytes erased or programmed from now
        self.cut_in_erase: int | None = None  # the same, from the start of the next erase

    def lasts_for(self, count: int) -> int:
        """How many of these bytes get done."""
        if self.cut_after is None:
            return count
        done = min(count, self.cut_after)
        self.cut_after = self.cut_after - done if done == count else None
        return done


class Cells:
    def __init__(self, data: bytes, supply: Supply) -> None:
        self.data = bytearray(data)
        self.supply = supply
        self.wear: Counter[int] = Counter()  # erases, by the start of the block

    @property
    def erases(self) -> int:
        return self.wear.total()

    def rewrite(self, start: int, block: bytes | bytearray) -> None:
        self.erase(start, len(block))
        self.program(start, block)

    def erase(self, start: int, size: int) -> None:
        """A real cut leaves any mixture of old and erased bytes.

        Here, a cut after an odd count of bytes has erased the block's end, and any other its start.
        """
        supply = self.supply
        if supply.cut_in_erase is not None:
            supply.cut_after, supply.cut_in_erase = supply.cut_in_erase, None
        self.wear[start] += 1
        done = supply.lasts_for(size)
        first = start + size - done if done % 2 else start
        self.data[first : first + done] = b"\xff" * done
        if done < size:
            raise PowerCut

    def program(self, start: int, values: bytes | bytearray) -> None:
        """Programming can only clear bits."""
        done = self.supply.lasts_for(len(values))
        bits = int.from_bytes(self.data[start : start + done], "big")
        bits &= int.from_bytes(values[:done], "big")
        self.data[start : start + done] = bits.to_bytes(done, "big")
        if done < len(values):
            raise PowerCut
