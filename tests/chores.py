"""Small tasks for other processes, which must be able to import them."""

import os
import time

from rules.errors import DesignError


def multiplied_slowly(factor, number):
    time.sleep(0.01)
    return factor * number, os.getpid()


def stopping_helpers(parent):
    if os.getpid() != parent:
        os._exit(1)
    time.sleep(0.02)
    return parent


def refused(_):
    raise DesignError("no good.")
