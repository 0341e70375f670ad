"""What the skies of Dragon's later realms have in common."""
import math
import random
from typing import Sequence

from dragon_land import offset
from dragon_paint import plot
from sheet import Picture


def stars(seed: int) -> Picture:
    picture = Picture(400, 100)
    chance = random.Random(seed)
    for index in range(46):
        x, y = chance.randrange(2, 398), chance.randrange(2, 98)
        picture.put(x, y, "STAR" if index % 3 == 0 else "SKY_7")
        if index % 12 == 0:
            for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
                picture.put(x + dx, y + dy, "SKY_6")
    return picture


def clouds(width: int, height: int, banks: Sequence[tuple[int, int, int]], seed: int) -> Picture:
    """Each bank is its middle, its flat foot and half its length. Its puffs are lit from above."""
    picture = Picture(width, height)
    chance = random.Random(seed)
    for middle, foot, half in banks:
        for body, rim, size in (("CLOUD", "CLOUD_LIGHT", 1.0), ("CLOUD_DARK", "CLOUD", 0.42)):
            puffs = [(place, 0.33 * size * (half - abs(place)) * chance.uniform(0.5, 1.1))
                     for place in range(-half, half + 1, 8)]
            for place, tall in sorted(puffs, key=lambda puff: -puff[1]):
                radius = chance.uniform(4, 6) + tall * 0.25
                for x in range(width):
                    across = offset(x, middle + place, width) / (radius * 1.3)
                    if abs(across) >= 1:
                        continue
                    top = foot - 2 - round(tall + radius * (math.sqrt(1 - across * across) - 1))
                    for y in range(top, foot):
                        picture.put(x, y, rim if y <= top + 1 and across > -0.6 else body)
    return picture


def streaks(width: int, height: int, ground: str, roles: Sequence[tuple[str, int]]) -> Picture:
    """Water or ice: so many level strokes of each role, which are longer the nearer they are."""
    picture = plot(width, height, lambda x, y: ground)
    chance = random.Random(width)
    for role, count in roles:
        for _ in range(count):
            left, y = chance.randrange(width), chance.randrange(height)
            for step in range(chance.randint(3, 9) + y):
                picture.put((left + step) % width, y, role)
    return picture


def block(picture: Picture, left: int, top: int, width: int, height: int, role: str) -> None:
    picture.paste(Picture(width, height, role), left, top)
