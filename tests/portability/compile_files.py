"""Runs under MicroPython: compiles each file named, and prints what came of it."""

import sys

for path in sys.argv[1:]:
    with open(path) as source:
        try:
            compile(source.read(), path, "exec")
            print("ok")
        except (SyntaxError, NotImplementedError) as error:
            print(path, repr(error))
