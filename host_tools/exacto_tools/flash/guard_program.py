# Exacto install guard, format 1. Flashing again removes it.
# As code.txt this runs before code.py. It needs no other file.
import os
import time

MESSAGE = "install incomplete, install it again"
START_DISPLAY = ""  # filled in for each device


def tree_is_whole() -> bool:
    # A flash takes boot.py away first and puts it back last.
    try:
        return bool(os.stat("boot.py") and os.stat("code.py"))
    except OSError:
        return False


if tree_is_whole():
    with open("code.py") as file:
        program = file.read()
    exec(program, {"__name__": "__main__"})
else:
    try:
        exec(START_DISPLAY, {})
    except Exception as error:
        print(error)
    # A display shows the console for as long as no program draws on it.
    print("Exacto:\n" + MESSAGE.replace(", ", ",\n"))
    while True:  # CircuitPython's parting words would scroll it off a small screen
        time.sleep(60)
