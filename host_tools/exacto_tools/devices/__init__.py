"""What every tool knows of devices: which there are, and their buttons, pixels and saves."""
