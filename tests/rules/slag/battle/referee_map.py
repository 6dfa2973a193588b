"""The referee's own geometry (axial sectors, angles and the page) and dice."""

import math

STEPS = {(0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0)}
COVER = {"planet": 1, "moon": 1, "asteroids": 2}


class Foul(AssertionError):
    """Something in the log that the rules do not allow."""


def require(holds, rule):
    if not holds:
        raise Foul(rule)


def step(start, end):
    return end[0] - start[0], end[1] - start[1]


def ahead_of(ship):
    return ship.sector[0] + ship.facing[0], ship.sector[1] + ship.facing[1]


def distance(start, end):
    q, r = step(start, end)
    return (abs(q) + abs(r) + abs(q + r)) // 2


def column_and_row(sector):
    return sector[0], sector[1] + sector[0] // 2


def bearing(facing, toward):
    """By the angle between a facing and a step of any length."""
    first, second = (math.degrees(math.atan2(math.sqrt(3) * (r + q / 2), 1.5 * q)) for q, r in (facing, toward))
    angle = round(abs((first - second + 180) % 360 - 180), 6)
    if angle in (0, 180):
        return "astern" if angle else "ahead"
    return "front" if angle <= 60 else "rear" if angle > 120 else "side"


def arc(seen):
    return {"ahead": "front", "astern": "rear"}.get(seen, seen)


def rolls(dice, count):
    """The hits that a count can come to."""
    if dice == "1d6":
        return {max(0, count + roll - 3) for roll in range(1, 7)}
    if dice == "2d6":
        return {0 if roll > count + 7 else min(4, 1 + (count + 8 - roll) // 2) for roll in range(2, 13)}
    return {max(0, count)}
