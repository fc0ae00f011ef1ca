"""Finding a device, and reaching its drive and its serial console."""
