"""The unchanged firmware on a desktop: Blinka draws, and the hardware edge is simulated."""
