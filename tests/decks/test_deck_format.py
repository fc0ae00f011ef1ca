"""The firmware's reader, on a saved file and on every small way of spoiling it."""

import io
import struct

import pytest
from deck_samples import SAMPLE, SAMPLE_2, SAMPLE_3

from exacto.rules import deck
from exacto.rules.deck import DECK_BYTES, DeckError, DeckFile
from exacto_tools.decks.contents import load
from exacto_tools.disk.paths import BOARDS_DATA

GOOD = SAMPLE.read_bytes()
HEADER_BYTES = struct.calcsize(deck.SQUARE_HEADER) + 4


@pytest.fixture
def complaint(monkeypatch):
    def about(data):
        monkeypatch.setattr(deck, "open", lambda path, mode: io.BytesIO(data), raising=False)
        with pytest.raises(DeckError) as raised:
            DeckFile("any").verify()
        return str(raised.value)

    return about


def test_a_saved_format_1_file_still_reads():
    file = DeckFile(str(SAMPLE), (160, 128))
    assert (file.version, file.board, file.radius, file.count) == (1, (77, 100), 6, 1)
    assert deck.points(file.deck(2, 0), 14)[-3:] == [(38, 60), (49, 65), (23, 70)]


def test_a_saved_format_2_file_still_reads():
    file = DeckFile(str(SAMPLE_2), (160, 128))
    assert (file.version, file.board, file.radius, file.count) == (2, (77, 100), 6, 1)
    assert deck.points(file.deck(2, 0), 14)[-3:] == [(10, 16), (23, 16), (50, 83)]


@pytest.mark.parametrize("path", [SAMPLE, SAMPLE_2], ids=["format 1", "format 2"])
def test_the_host_writes_what_it_reads(path):
    assert load(path).to_bytes() == path.read_bytes()


def test_a_flipped_bit_in_any_byte_is_noticed(complaint):
    for at in range(len(GOOD)):
        spoilt = bytearray(GOOD)
        spoilt[at] ^= 1 << at % 8
        expected = "not a deck" if at < 4 else "newer" if at == 4 else "damaged"
        assert expected in complaint(spoilt)


def test_a_cut_at_any_length_is_noticed(complaint):
    for size in range(len(GOOD)):
        assert "cut short" in complaint(GOOD[:size])


def test_extra_bytes_are_noticed(complaint):
    assert "damaged" in complaint(GOOD + b"\0")


def test_decks_that_change_places_are_noticed(complaint):
    easy, normal, hard = (
        GOOD[at : at + DECK_BYTES] for at in range(HEADER_BYTES, len(GOOD), DECK_BYTES)
    )
    assert "damaged" in complaint(GOOD[:HEADER_BYTES] + hard + normal + easy)


@pytest.mark.parametrize(("version", "count"), [(0, 1), (1, 0), (1, deck.MAX_DECKS + 1)])
def test_a_sealed_header_with_impossible_values_is_refused(complaint, version, count):
    header = struct.pack(deck.SQUARE_HEADER, deck.MAGIC, version, 160, 128, 77, 100, 6, count)
    data = deck.seal(header, 0)
    for _ in range(3 * count):
        data += deck.seal(bytes(DECK_BYTES - 4), len(data))
    assert "damaged" in complaint(data)


def test_a_missing_file_and_a_wrong_screen_are_named(tmp_path):
    with pytest.raises(DeckError, match="missing"):
        DeckFile(str(tmp_path / "none.deck"))
    with pytest.raises(DeckError, match="160x128 screen, not 240x240"):
        DeckFile(str(SAMPLE), (240, 240))


def test_one_deck_is_read_without_the_rest(monkeypatch):
    data = (BOARDS_DATA / "240x240.deck").read_bytes()
    reads = []

    class Watched(io.BytesIO):
        def read(self, size=-1):
            reads.append(super().read(size))
            return reads[-1]

    monkeypatch.setattr(deck, "open", lambda path, mode: Watched(data), raising=False)
    assert DeckFile("any").deck(2, 15) == data[-DECK_BYTES:-4]
    assert sum(map(len, reads)) < 2 * DECK_BYTES


def test_format_3_holds_the_shape_of_the_pixels():
    contents = load(SAMPLE_3, (240, 135))
    assert (contents.version, contents.board) == (3, (84, 107, 7, 1061))
    assert contents.to_bytes() == SAMPLE_3.read_bytes()
    assert [load(one).to_json()["pixel_aspect"] for one in (SAMPLE_2, SAMPLE_3)] == [1, 1.061]
