"""Reading and restoring what a device remembers: `exacto scores`."""
