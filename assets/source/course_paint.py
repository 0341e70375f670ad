"""What the pictures of the journey's obstacles share. Light comes from the upper right."""
import math
from typing import Callable

from runner_dino import LINE
from sheet import Picture

LANDS = ("DESERT", "JUNGLE", "ICE", "CAVES", "VOLCANO")
Sprites = dict[str, Picture | list[Picture]]


def legend(land: str) -> dict[str, str]:
    """The letters of a land's obstacles. palettes/course.def explains the stuffs."""
    return {"#": LINE, "W": "WALL_PAINT",
            "R": f"CRAG_{land}_RIM", "L": f"CRAG_{land}_LIGHT", "C": f"CRAG_{land}",
            "S": f"CRAG_{land}_SHADE", "K": f"CRAG_{land}_DEEP",
            "T": f"TURF_{land}", "t": f"TURF_{land}_SHADE",
            "u": f"STRUT_{land}", "U": f"STRUT_{land}_LIGHT",
            "h": f"HOLLOW_{land}", "H": f"HOLLOW_{land}_LIGHT",
            "l": f"THORN_{land}_LIGHT", "g": f"THORN_{land}", "d": f"THORN_{land}_SHADE",
            "k": f"THORN_{land}_MARK",
            "O": f"POOL_{land}_LIGHT", "o": f"POOL_{land}", "p": f"POOL_{land}_SHADE"}


def paint(land: str, width: int, height: int, letter_at: Callable[[int, int], str]) -> Picture:
    rows = ("".join(letter_at(x, y) for x in range(width)) for y in range(height))
    return Picture.parse(" ".join(rows), legend(land))


def noise(*cell: int) -> float:
    """A number from 0 to 1 that belongs to a cell."""
    state = 12345
    for each in (*cell, 7):
        state = (state ^ each) * 2654435761 % 2**32
        state ^= state >> 15
    return state % 1000 / 1000


def lit(across: float, down: float) -> float:
    """How bright a ball of radius 1 is at a point, from 0 to 1."""
    bulge = math.sqrt(max(1 - across**2 - down**2, 0))
    return min(max((0.42 * across - 0.52 * down + 0.74 * bulge + 0.3) / 1.31, 0), 0.999)
