"""Runs a real CircuitPython UF2 on an emulated Pico with a display and buttons."""
