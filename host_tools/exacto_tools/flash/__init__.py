"""Putting the game on a device: `exacto flash`, `doctor` and `bundle`."""
