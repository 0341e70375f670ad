"""Pits, ledges, bridges, tunnels and roofs. They come in any size, so each is drawn from parts:
a tile that repeats, and a cap for the left and the right end. A cap reaches OVERHANG beyond the
obstacle's box, so that the edge can be ragged while all of the box is opaque."""
import math
from functools import cache
from typing import Callable

from course_paint import Sprites, legend, noise, paint
from runner_dino import LINE
from shading import ramp
from sheet import Picture

TILE, CAP, OVERHANG = 48, 8, 2
PIT_BEHIND, PIT_CAP = 7, 12  # PIT_BEHIND rows lie above the line of the ground

# The width and height of a stone, and how irregular the stones are.
MASONRY = {"DESERT": (24, 6, 0.7), "JUNGLE": (16, 8, 0), "ICE": (16, 16, 0.9),
           "CAVES": (12, 12, 0.8), "VOLCANO": (8, 24, 0.55)}


@cache
def stone_at(land: str, x: int, y: int) -> tuple[int, int]:
    """Which stone a pixel of the tile belongs to."""
    width, height, jitter = MASONRY[land]
    x, y = x % TILE, y % TILE
    if not jitter:
        return (x + y // height % 2 * width // 2) % TILE // width, y // height

    def away(column: int, row: int) -> tuple[float, tuple[int, int]]:
        name = (column % (TILE // width), row % (TILE // height))
        across = column + 0.5 + (noise(*name, 1) - 0.5) * jitter - x / width
        down = row + 0.5 + (noise(*name, 2) - 0.5) * jitter - y / height
        if height > width:
            down += column % 2 / 2
        elif width > height:
            across += row % 2 / 2
        return math.hypot(across, down), name
    return min(away(x // width + i, y // height + j) for i in range(-2, 2)
               for j in range(-2, 2))[1]


def rock(land: str, x: int, y: int) -> str:
    def is_crack(dx: int, dy: int) -> bool:
        here = stone_at(land, x + dx, y + dy)
        return (here != stone_at(land, x + dx - 1, y + dy)
                or here != stone_at(land, x + dx, y + dy + 1))
    x, y = x % TILE, y % TILE
    if is_crack(0, 0):
        glows = land == "VOLCANO" and noise(x // 8, y // 12) < 0.3
        return "p" if glows else "K"
    if land == "JUNGLE" and noise(x // 6, y // 8) < 0.3 and y % 8 <= noise(x, y // 8) * 3:
        return "t"
    if is_crack(0, -1) or is_crack(1, 0):
        return "L"
    if is_crack(0, 1) or is_crack(-1, 0):
        return "S"
    if land == "ICE" and (x + y) % 16 in (3, 4, 7) and noise(*stone_at(land, x, y)) < 0.6:
        return "L"
    if land == "CAVES" and noise(x, y) < 0.012:
        return "T"
    return "S" if land != "ICE" and noise(x // 2, y) < 0.04 else "C"


def bulge(y: int) -> int:
    """How far inside its picture a side begins: 0 to OVERHANG."""
    return (2, 1, 1, 0, 1, 2, 1, 1, 2, 1, 0, 1)[y % TILE // 4]


def side(land: str) -> Picture:
    """The bright rim inside the dark line keeps a wall clear against any backdrop."""
    def letter(x: int, y: int) -> str:
        inside = x - bulge(y)
        step = inside > 0 and x <= max(bulge(y - 1), bulge(y + 1)) - 1
        return "." if inside < 0 else "#" if inside == 0 or step else "RRL...."[inside - 1]
    return paint(land, CAP, TILE, letter)


def in_parts(land: str, height: int, letter_at: Callable[[int, int, int], str],
             cap: int = CAP) -> list[Picture]:
    """Left cap, tile and right cap. `letter_at` takes x, y and the distance from the end."""
    return [paint(land, cap, height, lambda x, y: letter_at(x, y, x)),
            paint(land, TILE, height, lambda x, y: letter_at(x, y, TILE)),
            paint(land, cap, height, lambda x, y: letter_at(x - cap, y, cap - 1 - x))]


def ledge_top(land: str) -> list[Picture]:
    """Row OVERHANG is the top of the box. Tufts stand above it, and turf drips down the rock."""
    def letter(x: int, y: int, end: int) -> str:
        x, y = x % TILE, y - OVERHANG
        drip = 3 + round(1.2 * math.sin(x * math.tau / 12) + math.sin(x * math.tau / 16))
        drip = max(drip + (2 if land == "JUNGLE" and x % 7 == 3 else 0), 2) + 1
        if end < CAP:
            drip = 5 if end < 5 else 4
        if y < 0:
            tuft = land in ("JUNGLE", "CAVES") and end >= CAP and (x + y * (x % 2)) % 11 in (2, 5)
            return "T" if tuft else "."
        if end == 0:
            return "#" if 1 < y < drip else "."
        if y == 0:
            return "#" if end > 1 else "."
        if end == 1 and y in (1, drip):
            return "#"
        if y > drip:
            return "." if y > drip + 1 or end < 1 else "#" if end < 3 else "K"
        return "T" if y < drip - 1 else "t"
    return in_parts(land, 12, letter)


def underside(land: str, tooth: Callable[[int], int]) -> list[Picture]:
    """Rows 0 to 5 are the last of the box. Below them hangs what `tooth` gives for each x."""
    def bottom(x: int, end: int) -> int:
        return 5 + (tooth(x % TILE) if end >= CAP else max(0, 2 - abs(end - 4)))

    def letter(x: int, y: int, end: int) -> str:
        low = bottom(x, end)
        if y > low or end == 0 or end == 1 and y > 4:
            return "."
        if y == low or end == 1 or y > min(bottom(x - 1, end - 1), bottom(x + 1, end + 1)):
            return "#"
        return "R" if y >= low - 2 or y >= 4 or end < 4 else "L" if y >= 2 else "K" if y else "."
    return in_parts(land, 11, letter)


def bridge(land: str) -> list[Picture]:
    """A deck of turf on a beam. Rows OVERHANG to OVERHANG + 5 are the box."""
    def letter(x: int, y: int, end: int) -> str:
        x, y = x % TILE, y - OVERHANG
        if y < 0 or end == 0 or end == 1 and y in (0, 5):
            return "."
        if y > 5:
            hangs = int(noise(x // 2, 3) * 7) - 3 if land in ("JUNGLE", "ICE") else 0
            return "#T"[x % 2] if y - 5 <= hangs and end >= CAP else "."
        if y in (0, 5) or end == 1:
            return "#"
        if y < 3:
            return "T" if y == 1 or x % 6 < 4 else "t"
        return "K" if x % 8 == 0 else "R" if x % 8 == 7 or y == 3 else "C"
    return in_parts(land, 11, letter)


def post(land: str) -> Picture:
    """It stands behind the track and has no dark line, so that nobody takes it for a wall."""
    def letter(x: int, y: int) -> str:
        across = abs(x - 7.5)
        if across < 2:
            return "S" if x == 6 or y % 12 == 11 else "U" if x == 9 else "u"
        return "S" if y < 7 and abs(across - (8 - y)) < 1.1 else "."
    return paint(land, 16, 72, letter)


def hollow(land: str, x: int, y: int) -> str:
    return "H" if rock(land, x, y) in "CL" else "h"


def pillar(land: str, x: int, y: int, inside: float) -> str:
    """Harmless rock has no dark line. `inside` is the distance from its edge."""
    return "S" if inside < 1 else {"C": "u", "L": "U"}.get(rock(land, x, y), "S")


def hollow_parts(land: str) -> list[Picture]:
    """The shade under a ceiling, between the two pillars that carry it from behind the track."""
    def letter(x: int, y: int, end: int) -> str:
        inside = min(end - bulge(y), 7 + bulge(y + 20) - end)
        if inside >= 0:
            return pillar(land, x, y, inside)
        return "." if end < OVERHANG else hollow(land, x, y)
    return in_parts(land, TILE, letter, cap=12)


def spandrels(land: str) -> list[Picture]:
    """They round off the upper corners of a high hollow, and so make an arch of it."""
    size = 26

    def letter(x: int, y: int) -> str:
        inside = math.hypot(size - x, size + 1 - y) - size + noise(x // 3, y // 3) * 1.5 - 0.5
        return "." if inside < 0 else pillar(land, x, y, inside)
    left = paint(land, size, size, letter)
    return [left, left.mirrored()]


def pit_side(y: int) -> int:
    """How far inside its picture a pit begins. Where the dino runs, that is at its box."""
    mouth = (4, 4, 4, 3, 2, 2, 1, 1, 2, 2, 1, 1)
    return mouth[y] if y < len(mouth) else (1, 2, 1, 2, 0, 1, 3, 2, 0, 1, 3, 2)[y % TILE // 4]


def spires(x: int, y: int) -> str:
    """What waits in a dry pit. Their tips catch the light, and their feet are lost in the dark."""
    for spacing, shift, highest in ((12, 0, 6), (12, 6, 17)):
        cell, across = divmod((x + shift) % TILE, spacing)
        down = y - highest - noise(cell, shift) * 3
        if abs(across - 5) < min(down / 2.2, 3):
            light = 1.05 - (y - 11) / 30 + (across - 5) * 0.07
            return ramp("#KKSdgl", light, x, y, 0.3)
    return ""


def pool(land: str, x: int, y: int) -> str:
    """What fills a pit that is not dry. Lava glows all the way down, and a swamp grows murky."""
    down = y - PIT_BEHIND - round(math.sin(x * math.tau / 12) * 0.7) + 1
    if down <= 0:
        return "O" if down == 0 else ""
    swirl = (math.sin(x * math.tau / 24 + y * math.tau * 5 / 16)
             + math.sin(x * math.tau / 16 - y * math.tau / 8))
    if swirl > (1.6 if down < 9 else 1.75):
        return "O" if down < 9 else "o" if land == "VOLCANO" or down < 20 else "p"
    depth = down + swirl * 3
    return "o" if depth < 8 else "p" if depth < 26 or land == "VOLCANO" else "#"


def pit(land: str, top: int) -> list[Picture]:
    """A gap right through the ground, with its far wall in view. The rows from `top` on are drawn:
    from 0 its mouth, and from TILE the shaft that repeats below."""
    def far_wall(x: int, y: int) -> str:
        return ramp("#KS", 0.95 - y / 11 + (noise(x // 4, 9) - 0.5) * 0.5 - 0.3 * (x % 4 == 0),
                    x, y, 0)

    def letter(x: int, y: int, end: int) -> str:
        x, y = x % TILE, y + top
        lip = 2 + (end >= PIT_CAP and noise(x // 5, 4) < 0.4)
        inside = min(end - pit_side(y), y - lip)
        step = end < max(pit_side(max(y - 1, 0)), pit_side(y + 1))
        if inside < 0:
            return "."
        if y < 16 and (inside == 0 or step):
            return "R"
        if inside < 2:
            return "#" if y < 16 else "S" if inside == 0 else "K"
        filling = pool(land, x, y) if land in ("JUNGLE", "VOLCANO") else spires(x, y)
        return filling or far_wall(x, y)
    return in_parts(land, TILE, letter, cap=PIT_CAP)


def hanger(land: str, tapers: bool) -> list[Picture]:
    """What icicles hang from: a mass of rock that repeats upward, or its lower end."""
    def letter(x: int, y: int, end: int) -> str:
        inside = end - bulge(y) - (round(6 * (y / 23) ** 2) if tapers else 0)
        if tapers:
            inside = min(inside, 23 - y - (noise(x % TILE // 3, 2) < 0.4))
        return "." if inside < 0 else pillar(land, x, y, inside)
    return in_parts(land, 24 if tapers else TILE, letter, cap=12)


DUCK_SIGN = """
    ...............
    .RR.........RR.
    .RRRR.....RRRR.
    ..RRRRR.RRRRR..
    ....RRRRRRR....
    ......RRR......
    .RR.........RR.
    .RRRR.....RRRR.
    ..RRRRR.RRRRR..
    ....RRRRRRR....
    ......RRR......
    ...............
    """


def hop_sign(land: str) -> Picture:
    """A painting on the wall: a low arc under a bar."""
    def letter(x: int, y: int) -> str:
        if y < 2:
            return "W" if 3 < x < 27 else "."
        if y < 5:
            return "W" if 3 < x < 27 and abs((x - 4) % 4 - 1) < 4 - y else "."
        if y >= 15 and abs(x - 25.5) < 20.2 - y:
            return "W"
        arc = abs(math.hypot((x - 14.5) / 11, (y - 19) / 12) - 1) < 0.09
        return "W" if arc and (x < 15 or y < 15) else "."
    return paint(land, 31, 20, letter)


def sprites(land: str) -> Sprites:
    def teeth(x: int) -> int:
        return max(0, round((3, 5, 4, 5, 3, 4)[x // 8] - abs(x % 8 - 3.5) * 1.5 + 0.4))
    return {
        "crag": [side(land), paint(land, TILE, TILE, lambda x, y: rock(land, x, y)),
                 side(land).mirrored()],
        "hollow": hollow_parts(land),
        "spandrel": spandrels(land),
        "ledge": ledge_top(land),
        "tunnel": underside(land, lambda x: noise(x // 4, 1) < 0.4),
        "roof": underside(land, teeth),
        "bridge": bridge(land),
        "post": post(land),
        "pit": pit(land, 0),
        "shaft": pit(land, TILE),
        "hanger": hanger(land, tapers=False),
        "hanger_end": hanger(land, tapers=True),
        "duck_sign": Picture.parse(DUCK_SIGN, legend(land)).outlined(LINE),
        "hop_sign": hop_sign(land),
    }
