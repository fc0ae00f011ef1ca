"""What the device remembers, and when it writes it."""
