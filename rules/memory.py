"""Keeps the cycle collector out of work that only builds things up."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

# In objects made and not yet freed. It is more than the caches of a fleet's verdict hold.
SELDOM = 4_000_000
# Scanning so many takes long enough to be waited for.
MANY = 100_000


@contextmanager
def without_collecting() -> Iterator[None]:
    """Each collection scans all that was built so far and frees nothing, so its cost outgrows the work's."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@contextmanager
def collecting_seldom() -> Iterator[None]:
    """For work that fills caches, and may go on for so long that the few cycles it leaves would add up."""
    thresholds = gc.get_threshold()
    gc.set_threshold(SELDOM)
    try:
        yield
    finally:
        if thresholds[0] < SELDOM and gc.get_count()[0] > MANY:
            _age_everything()
        gc.set_threshold(*thresholds)


def _age_everything() -> None:
    """The next collection would scan all that the caches have gained, before the result could be shown."""
    if not gc.get_freeze_count():
        gc.freeze()
        gc.unfreeze()
