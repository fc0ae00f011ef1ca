"""The `exacto` command: solver, checker, simulator, emulator rig and flasher."""
