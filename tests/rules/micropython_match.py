"""Plays each mode, saves, resumes and reads settings. Prints the same on any Python."""

import sys

from exacto.devices import chips
from exacto.rules import robot
from exacto.rules.chance import Chance
from exacto.rules.closest import Closest
from exacto.rules.match import Match
from exacto.rules.setup import Setup
from exacto.rules.solo import Run
from exacto.storage import settings_file, starting
from exacto.storage.opening import open_saves
from exacto.storage.session import Session
from exacto.storage.setting_table import BY_NAME


class NoFile:
    writable = False

    def __len__(self):
        return 0


class Device:
    chip = chips.named("rp2")
    nvm = bytearray(b"\xff" * 4096)
    file = NoFile()
    uid = b"UID"

    @staticmethod
    def new_id():
        return 0xABCDEF


def session():
    saves = open_saves(Device)
    settings, _ = settings_file.load("nowhere", saves)
    return Session(sys.argv[1][: -len(".deck")], (160, 128), saves, settings, lambda: 987654321)


for rules, seats in ((Match, [0, 1, 0]), (Run, [0]), (Closest, [0, 0])):
    playing, chance = session(), Chance(5)
    starting.start(playing, rules, Setup(seats))
    while not playing.game.over:
        playing.saves.commit()
        playing = session()
        assert starting.resume(playing, rules) is None
        deal = playing.game.deal
        guess = playing.guess(
            *robot.choose(deal.circles, deal.holes, deal.aspect, deal.untried(), 2, chance)
        )
        print(playing.game.round, guess.player, guess.first, guess.second, guess.error)
    playing.saves.commit()
    print("over", playing.game.scores, [tuple(score) for score in open_saves(Device).scores])

for data in (
    b'\xef\xbb\xbfexacto_name = "Caf\xc3\xa9" # ours\r\nEXACTO_VOLUME="40"\r\nEXACTO_KIOSK=Yes',
    b"EXACTO_NAME = 'Caf\xe9'\nEXACTO_PIN = 0123\nEXACTO_PLAYERS = 04\nEXACTO_LEVEL = 9",
    b'A = [ # ]\n"EXACTO_PIN = 1"]\nEXACTO_NAME = """\\\n \\u00e9\\""""\nEXACTO_PIN = 0x12_d5',
    b'EXACTO_NAME: "N\xc2\xb01"\nexport EXACTO_KIOSK=1\nEXACTO_SEED\xe2\x80\x89= 3.000',
    b"EXAKTO_PIN = 1\nEXACTO_NAME = 'Jo's' # x\nEXACTO_VOLUME = 0b1\nB = 1 EXACTO_\nEXACTO_LEVEL=",
    b"\xff\xfe" + b"".join([bytes((code, 0)) for code in b"EXACTO_SOUND = false"]),
):
    values, problems = settings_file.parse(data)
    print([(name, str(values[name]).encode()) for name in sorted(BY_NAME) if name in values])
    print(problems)

for section, data in (
    (1, b"\xff" * 6),
    (2, b"\xff" * 28),
    (3, b"{oops"),
    (3, b"\xff"),
    (6, b"abc"),
):
    open_saves(Device).journal.save({section: data})
    saves = open_saves(Device)
    print(saves.damaged, saves.count_fault("crashes"))
    saves.faults_in_a_row = 0
    saves.commit()
