"""`exacto bench` and `exacto soak`: speed, memory, size and stamina."""
