"""Keeping the hunt for unused cycles, which can take as long as a check, out of anyone's wait."""

import gc

IDLE = 1.0
"""Seconds with nothing to do, after which a server calls `gc.collect`."""


def collect_rarely() -> None:
    """For when all is imported. The threshold is reached only by one who never pauses."""
    gc.freeze()
    gc.set_threshold(2_000_000, 1, 1)
