"""What every tool knows of devices: which there are, their buttons, and their pixels."""
