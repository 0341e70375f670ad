"""Keeps a figure's edge clear on any backdrop. Its dark line shows against a bright one; against a
dark one, something bright must lie just inside. tests/runner/test_look_outlines.c checks it."""
import re

from runner_dino import LINE
from sheet import Picture

REACH = 2

# For each role that is too dark to carry an edge, the bright one of the same stuff.
BRIGHTER = {r"(CRAG_[A-Z]+)(_LIGHT|_SHADE|_DEEP)?": r"\1_RIM",
            r"((?:THORN|POOL)_[A-Z]+)_(SHADE|MARK)": r"\1",
            r"(CACTUS|BIRD|BOON)_SHADE": r"\1",
            r"CACTUS_FLOWER": "CACTUS_LIGHT",
            r"BOON_RED": "BOON_RED_LIGHT",
            r"BOON_SHINE|EGG_SPOT": "EGG_SHELL"}


def brighter(role: str) -> str:
    for pattern, bright in BRIGHTER.items():
        if match := re.fullmatch(pattern, role):
            return match.expand(bright)
    return role


def around(x: int, y: int, reach: int) -> list[tuple[int, int]]:
    steps = range(-reach, reach + 1)
    return [(x + dx, y + dy) for dx in steps for dy in steps]


def rimmed(picture: Picture) -> Picture:
    """A copy with reflected light wherever the edge has nothing bright within REACH."""
    def is_bright(role: str) -> bool:
        return role not in ("", LINE) and brighter(role) == role

    result = Picture(picture.width, picture.height)
    result.paste(picture, 0, 0)
    for x, y in picture.points():
        beside = ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))
        on_edge = picture.get(x, y) and not all(picture.get(*each) for each in beside)
        if on_edge and not any(is_bright(picture.get(*each)) for each in around(x, y, REACH)):
            for each in around(x, y, 1):
                result.put(*each, brighter(picture.get(*each)))
    return result
