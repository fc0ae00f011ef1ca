"""A short soak passes, and the soak notices the faults that it looks for."""

import pytest
from playing import CHIPS
from slow import sampled, slow

from exacto.storage import starting, top_ten
from exacto.storage.journal import Journal
from exacto.storage.settings import Settings
from exacto_tools.dev.soak import Soak, soak


@pytest.mark.parametrize("device", sampled(CHIPS))
def test_a_short_soak(device):
    report = soak(device, days=0.25)
    assert report.failures == []
    assert report.guests > 20 and report.cuts and report.wraps and report.counts["runs"]
    assert report.hostile_guests and report.cuts_in_erases


@slow("one more soak")
def test_guests_who_tap_at_random_do_no_harm():
    report = soak("pico-touch28", days=0.25)
    assert report.failures == []
    assert report.random_touches > 20 and report.counts["finished"]


def test_the_soak_notices_a_calibration_that_needs_no_pin(monkeypatch):
    monkeypatch.setattr(Settings, "is_locked", lambda _: False)
    monkeypatch.setattr(Soak, "play_match", Soak.mash)
    assert "calibrated" in " ".join(soak("pico-touch28", days=1).failures)


@slow("one more soak")
def test_the_soak_notices_an_erase_that_has_no_second_copy(monkeypatch):
    monkeypatch.setattr(Journal, "can_write_file", lambda _: False)
    assert "were lost" in " ".join(soak("picosystem", days=1).failures)


def test_the_soak_notices_a_leak_and_a_lost_score(monkeypatch):
    hoard, start_game = [], starting.start

    def leaking(session, *how):
        hoard.append([[] for _ in range(5000)])
        start_game(session, *how)

    monkeypatch.setattr(starting, "start", leaking)
    assert "memory grew" in " ".join(soak("picosystem", days=0.2).failures)
    monkeypatch.setattr(top_ten, "add_score", lambda *_: None)
    assert "scores were lost" in " ".join(soak("picosystem", days=0.2).failures)
