"""Plays a match and a run, saves, resumes and reads settings. Prints the same on any Python."""

import sys

from exacto.devices import chips
from exacto.rules import robot
from exacto.rules.chance import Chance
from exacto.rules.deck import DeckFile
from exacto.storage import settings_file
from exacto.storage.saves import Saves
from exacto.storage.session import Session

chip = chips.named("rp2")
nvm = bytearray(b"\xff" * 4096)
file = DeckFile(sys.argv[1])
file.verify()


def session():
    saves = Saves(nvm, chip)
    return Session(file, saves, settings_file.load("nowhere", saves.settings)[0], lambda: 987654321)


for begin in (Session.start_match, Session.start_run):
    playing, chance = session(), Chance(5)
    begin(playing)
    while not playing.game.over:
        playing = session()
        assert playing.resume()
        deal = playing.game.deal
        guess = playing.guess(*robot.choose(deal.circles, deal.holes, deal.untried(), 2, chance))
        print(playing.game.round, guess.player, guess.first, guess.second, guess.error)
    print("over", playing.game.scores, Saves(nvm, chip).scores)

for data in (
    b'\xef\xbb\xbfexacto_name = "Caf\xc3\xa9" # ours\r\nEXACTO_VOLUME="40"\r\nEXACTO_KIOSK=Yes',
    b"EXACTO_NAME = 'Caf\xe9'\nEXACTO_PIN = 0123\nEXACTO_PLAYERS = 04\nEXACTO_LEVEL = 9",
    b"\xff\xfe" + b"".join([bytes((code, 0)) for code in b"EXACTO_SOUND = false"]),
):
    values, problems = settings_file.parse(data)
    print(sorted(values.items()), problems)
