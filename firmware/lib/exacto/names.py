"""Empty here. In a drive's bytecode it mentions every name in the firmware: see power_on.py."""
