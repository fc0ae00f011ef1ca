"""The `exacto` command: all of Exacto that runs on a computer."""
