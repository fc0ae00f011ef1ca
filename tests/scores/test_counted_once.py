"""Wherever scores and counts travel, the archive has each once."""

import json
import shutil
import struct
import tempfile
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)
from places import SAMPLES
from scores.cafe import play, play_in, saves_at
from slow import sampled

from exacto.devices import SAVE_FILE
from exacto.storage.finding import HEADER_OF_FORMAT_1
from exacto.storage.ring import sealed
from exacto.storage.top_ten import add_score
from exacto_tools.backups import backup
from exacto_tools.backups.restoring import put_back
from exacto_tools.devices.storage import stored_id
from exacto_tools.scores import archive_file, collect, one_device, opening

CHIPS = {"a": "rp2", "b": "samd51", "c": "rp2"}
DEVICES = st.sampled_from(list(CHIPS))


def totals(path):
    """The points of each run, and the number of matches."""
    kept = archive_file.read(path)
    visits = [visit for collection in kept.collections for visit in collection.visits]
    points = sorted(entry.points for entry in kept.entries())
    return points, sum(visit.counts.get("matches", 0) for visit in visits)


class Cafe(RuleBasedStateMachine):
    """Runs look alike, and the test tells them apart by a number that it hides in `boards`."""

    def __init__(self):
        super().__init__()
        self.folder = Path(tempfile.mkdtemp())
        self.archive = self.folder / "archive.json"
        self.runs = self.matches = 0
        self.collected_runs, self.collected_matches = set(), set()
        self.own_matches = {name: set() for name in CHIPS}  # since its last restore
        self.backups = []
        for name in CHIPS:
            self.saves(name).journal.catch_up()

    def teardown(self):
        shutil.rmtree(self.folder)

    def saves(self, name):
        return saves_at(self.folder / name, CHIPS[name])

    @rule(name=DEVICES, points=st.sampled_from([10, 20]))
    def play(self, name, points):
        self.runs += 1
        self.matches += 1
        self.own_matches[name].add(self.matches)
        saves = self.saves(name)
        add_score(saves, "ANN", points, self.runs)
        play(saves, matches=1)

    @rule(names=st.lists(DEVICES, min_size=1, unique=True), reset=st.booleans())
    def collect(self, names, reset):
        for name in names:
            self.collected_runs |= {score.boards for score in self.saves(name).scores}
            self.collected_matches |= self.own_matches[name]
        collect.collect(self.archive, [], [self.folder / name for name in names], 1, reset)

    @rule(name=DEVICES)
    def reset_scores_in_the_menu(self, name):
        saves = self.saves(name)
        saves.remove_scores(range(10))
        saves.commit()

    @rule(name=DEVICES)
    def back_up(self, name):
        self.backups.append(self.folder / f"{len(self.backups)}.json")
        one_device.back_up(opening.saves_at(self.folder / name, None, 1, False), self.backups[-1])

    @precondition(lambda self: self.backups)
    @rule(name=DEVICES, data=st.data())
    def restore(self, name, data):
        which = data.draw(st.integers(0, len(self.backups) - 1))
        put_back(self.saves(name), backup.read(self.backups[which]))
        self.own_matches[name] = set()

    @precondition(lambda self: self.archive.exists())
    @rule(name=DEVICES, data=st.data())
    def restore_from_the_archive(self, name, data):
        ids = list(archive_file.read(self.archive).devices)
        which = data.draw(st.integers(0, len(ids) - 1))
        put_back(self.saves(name), one_device.from_archive(self.archive, ids[which]))
        self.own_matches[name] = set()

    @rule(name=DEVICES, donor=DEVICES, with_its_drive=st.booleans())
    def replace(self, name, donor, with_its_drive):
        """A new device, which may be given a copy of another's drive."""
        copied = (self.folder / donor / SAVE_FILE).read_bytes()
        shutil.rmtree(self.folder / name)
        (self.folder / name).mkdir()
        if with_its_drive and donor != name:
            (self.folder / name / SAVE_FILE).write_bytes(copied)
        self.saves(name).journal.catch_up()
        self.own_matches[name] = set()

    @invariant()
    def each_run_is_there_once_if_it_was_collected(self):
        found = Counter(entry.boards for entry in archive_file.read(self.archive).entries())
        assert found == Counter(self.collected_runs)

    @invariant()
    def no_match_counts_twice_and_none_that_was_collected_is_missing(self):
        assert len(self.collected_matches) <= totals(self.archive)[1] <= self.matches


@pytest.mark.parametrize("examples", sampled([15, 60]))
def test_whatever_happens_in_a_cafe(examples):
    limits = settings(max_examples=examples, stateful_step_count=30)
    run_state_machine_as_test(Cafe, settings=limits)


@pytest.fixture
def scores(exacto, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(line):
        result = exacto("scores", *line.split())
        assert result.status == 0, result.err
        return result.out

    return run


@pytest.mark.parametrize("collected_first", [True, False])
def test_a_replacement_and_an_older_backup_count_nothing_twice(scores, computer, collected_first):
    play_in(Path("old"), ("ANN", 300), matches=300)
    scores("backup older.json --state old")
    play_in(Path("old"), ("BOB", 200), matches=100)
    if collected_first:
        scores("collect --state old")
    scores("backup newer.json --state old")
    scores("restore newer.json --state new")
    scores("collect --state new")
    assert totals(computer.archive) == ([200, 300], 400)
    scores("restore older.json --state new")
    play_in(Path("new"), ("ANN", 300), matches=5)
    scores("collect --state new --state old")
    assert totals(computer.archive) == ([200, 300, 300], 405)


@pytest.mark.parametrize(
    "how", ["--id {id}", "{archive} --id {id}", "--archive {archive} --id {id}"]
)
def test_a_dead_devices_table_comes_from_the_archive_alone(scores, computer, exacto, how):
    dead = stored_id(saves_at(play_in(Path("dead"), ("ANN", 300), ("JO", 20), matches=7)))
    play_in(Path("other"), ("BOB", 1))
    scores("collect --state dead --state other")
    refusal = exacto("scores", "restore", computer.archive, "--state", "new").err
    assert "--id" in refusal and dead in refusal and not Path("new").exists()
    scores(f"restore {how.format(id=dead.lower(), archive=computer.archive)} --state new")
    assert scores("show --state new") == scores("show --state dead")
    scores("collect --state new")
    assert totals(computer.archive) == ([1, 20, 300], 7)


@pytest.mark.parametrize(
    ("path", "cause"), [("empty.json", "it is empty"), ("stick/a.json", "There is no folder")]
)
def test_an_archive_that_is_empty_or_unplugged_is_refused(scores, exacto, path, cause):
    Path("empty.json").touch()
    play_in(Path("one"), ("ANN", 300))
    result = exacto("scores", "collect", "--reset", "--state", "one", "--archive", path)
    assert result.status == 1 and cause in result.err
    assert "ANN" in scores("show --state one") and not Path("stick").exists()


def as_in_the_archive_of_format_1(computer, state):
    """The sample's device. It has since had 3 more matches, and another run of 90 points."""
    state.mkdir()
    uid = opening.simulator_storage(state).uid.hex().upper()
    text = (SAMPLES / "archive-1.json").read_text(encoding="utf-8")
    computer.archive.write_text(text.replace("E661385283776133", uid), encoding="utf-8")
    body = b"\x01\x0c\0" + b"JO \x5a\0\x05" * 2 + b"\x02\x04\0" + struct.pack("<I", 15)
    (state / "nvm.bin").write_bytes(
        HEADER_OF_FORMAT_1 + sealed(struct.pack("<H", len(body)) + body)
    )


def test_what_was_collected_before_ids_is_not_collected_again(scores, computer):
    as_in_the_archive_of_format_1(computer, Path("one"))
    for _ in range(2):
        scores("collect --state one")
        assert totals(computer.archive) == ([90, 90, 200, 300], 15)
    assert list(archive_file.read(computer.archive).devices) == [stored_id(saves_at(Path("one")))]


@pytest.mark.parametrize("was_updated", [True, False])
def test_nor_is_it_when_it_comes_on_a_replacement_first(scores, computer, was_updated):
    as_in_the_archive_of_format_1(computer, Path("one"))
    if was_updated:
        saves_at(Path("one")).journal.catch_up()
    scores("backup one.json --state one")
    scores("restore one.json --state new")
    for device in ("new", "one", "new"):
        scores(f"collect --state {device}")
        assert totals(computer.archive)[0] == [90, 90, 200, 300]
    assert totals(computer.archive)[1] == 15


def test_a_backup_of_format_1_adds_its_runs_once(scores, computer):
    for device in ("one", "two"):
        scores(f"restore {SAMPLES / 'scores-backup-1.json'} --state {device}")
        scores(f"collect --state {device}")
        assert totals(computer.archive)[0] == [860, 860, 1240]


def test_the_samples_of_format_2_open_whole(scores, computer, tmp_path):
    sample = SAMPLES / "scores-backup-2.json"
    assert backup.to_json(backup.read(sample)) == sample.read_text(encoding="utf-8")
    archive_file.write(tmp_path / "copy.json", archive_file.read(SAMPLES / "archive-2.json"))
    assert json.loads(Path("copy.json").read_bytes()) == json.loads(
        (SAMPLES / "archive-2.json").read_bytes()
    )
    shutil.copytree(SAMPLES / "saves-2", "one")
    assert scores("backup --state one") == sample.read_text(encoding="utf-8")
