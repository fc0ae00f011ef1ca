PERIOD = 1 << 29  # where the millisecond ticks wrap


def since(then: int, now: int) -> int:
    """Milliseconds from one tick to a later one. Compare ticks only through this."""
    return (now - then) & (PERIOD - 1)
