"""Light and shade for the ball games: dithered ramps, lit spheres and rounded shapes."""
import math
from typing import Sequence

from sheet import Picture

BAYER = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))


def ramp(roles: Sequence[str], light: float, x: int, y: int, blend: float = 0.5) -> str:
    """The role for `light`, from 0 to 1. A share `blend` of each band is dithered into the next."""
    level = light * len(roles) + ((BAYER[y % 4][x % 4] + 0.5) / 16 - 0.5) * blend
    return roles[max(0, min(len(roles) - 1, int(level)))]


def sphere(size: int, roles: Sequence[str]) -> Picture:
    """A ball lit from the top left. `roles` go from dark to light."""
    picture = Picture(size, size)
    for x, y in picture.points():
        across, down = (2 * x + 1) / size - 1, (2 * y + 1) / size - 1
        out = 1 - across**2 - down**2
        if out > 0:
            light = -0.42 * across - 0.52 * down + 0.74 * math.sqrt(out)
            picture.put(x, y, ramp(roles, (light + 0.25) / 1.26, x, y, 0))
    return picture


def outside(x: int, y: int, width: int, height: int, radius: float = 0) -> float:
    """How far a pixel's centre lies outside a rounded box at the origin; negative inside it."""
    across = abs(x + 0.5 - width / 2) - width / 2 + radius
    down = abs(y + 0.5 - height / 2) - height / 2 + radius
    return math.hypot(max(across, 0), max(down, 0)) + min(max(across, down), 0) - radius
