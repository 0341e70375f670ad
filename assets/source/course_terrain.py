"""Pits, ledges, bridges, tunnels and roofs. They come in any size, so each is drawn from parts:
a tile that repeats, and a cap for the left and the right end. A cap reaches OVERHANG beyond the
obstacle's box, so that the edge can be ragged while all of the box is opaque."""
import math
from functools import cache
from typing import Callable

from course_paint import Sprites, cut, legend, noise, paint
from runner_dino import LINE
from shading import BAYER
from sheet import Picture

TILE, CAP, OVERHANG, SHADE = 48, 8, 2, 12
PIT_DEPTH, PIT_BEHIND, PIT_CAP = 38, 7, 20  # PIT_BEHIND rows lie above the line of the ground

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
            return "t" if tuft else "."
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
            hangs = int(noise(x // 2, 3) * 7) - 3 if land in ("JUNGLE", "ICE") and x % 2 else 0
            return "T" if y - 5 <= hangs and end >= CAP else "."
        if y in (0, 5) or end == 1:
            return "#"
        if y < 3:
            return "T" if y == 1 or x % 6 < 4 else "t"
        return "K" if x % 8 == 0 else "R" if x % 8 == 7 or y == 3 and x % 8 > 4 else "LC"[y - 3]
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


def hollow_side(land: str, side_x: int) -> Picture:
    """The dark thins out toward daylight, so that it reads as shade and not as a wall."""
    def letter(x: int, y: int) -> str:
        depth = abs(x - side_x) + 1 - bulge(y)
        return hollow(land, x, y) if depth * 16 / (SHADE - 3) > BAYER[y % 4][x % 4] + 0.5 else "."
    return paint(land, SHADE, TILE, letter)


def pit(land: str) -> list[Picture]:
    """Seen from a little above: the far lip, the far wall, and what waits at the bottom."""
    dry = land in ("ICE", "CAVES")

    def wall(y: int) -> int:
        """Where the side is in a row. The mouth is a flat oval, widest where the dino runs."""
        down = y - PIT_BEHIND
        if down < 4:
            return (99, 99, 15, 9, 5, 3, 1, 1, 2, 3, 4)[max(y, 0)]
        return int(4 + down / 2.6 + noise(y // 3, 6) * 3)

    def letter(x: int, y: int, end: int) -> str:
        x, down = x % TILE, y - PIT_BEHIND
        top = 2 - (end >= TILE and noise(x // 5, 4) < 0.4)
        floor = PIT_DEPTH - 1 - int(abs(x % 12 - 5.5) * noise(x // 12) * 1.2)
        inside = end - wall(y) if end < TILE else TILE if y >= top else -TILE
        if y > floor:
            return "."
        if inside < 0:
            beside = end >= min(wall(y - 1), wall(y) - 1, wall(y + 1))
            lip = beside if end < TILE else y == top - 1
            return "R" if lip and down < 4 else "."
        if inside == 0 or y in (top, floor) or end < max(wall(max(y - 1, 2)), wall(y + 1)):
            return "#" if down < 12 else "K"
        if inside < 2:
            return "#" if down < 4 else "K" if dry else "p"
        if dry:
            tooth = 3 + 2 * abs(x % 6 - 2.5) * (1 + noise(x // 6) * 0.6) + noise(x // 6, 1) * 9
            if down - 8 > tooth:
                return "d" if x % 6 < 2 else "g" if x % 6 < 4 else "l"
            streak = y < 5 + noise(x // 2, 9) * 6
            return ("S" if y < 5 else "K") if streak and x % 4 else "#"
        wave = round(math.sin(x * math.tau / 12) * 0.7) - 1
        if down < wave:
            return "K" if y < 4 and x % 4 else "#"
        if down == wave:
            return "O"
        swirl = math.sin(x * math.tau / 24 + down * 1.9) + math.sin(x * math.tau / 16 - down * 0.7)
        depth = down + swirl * 3 + (7 if land == "DESERT" else 0)  # quicksand is darker than sand
        return "O" if swirl > 1.6 and down < 9 else "o" if depth < 8 else "p" if depth < 22 else "K"
    return in_parts(land, PIT_DEPTH, letter, cap=PIT_CAP)


def hanger(land: str) -> list[Picture]:
    """What an icicle hangs from: a shaft that repeats upward, and its tapering end."""
    def letter(x: int, y: int) -> str:
        half = 9 - bulge(y) * 0.6 if y < TILE else 9 - (y - TILE) * 4 / 24 - y // 4 % 2 * 0.6
        inside = half - abs(x - 8.5)
        if inside < 1 or y == TILE + 23:
            return "." if inside < 0 else "S"
        return {"C": "u", "L": "U"}.get(rock(land, x, y), "S")
    whole = paint(land, 18, TILE + 24, letter)
    return [cut(whole, 0, 0, 18, TILE), cut(whole, 0, TILE, 18, 24)]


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
            return "R" if 3 < x < 27 else "."
        if y < 5:
            return "R" if 3 < x < 27 and abs((x - 4) % 4 - 1) < 4 - y else "."
        if y >= 15 and abs(x - 25.5) < 20.2 - y:
            return "R"
        arc = abs(math.hypot((x - 14.5) / 11, (y - 19) / 12) - 1) < 0.09
        return "R" if arc and (x < 15 or y < 15) else "."
    return paint(land, 31, 20, letter)


def sprites(land: str) -> Sprites:
    def teeth(x: int) -> int:
        return max(0, round((3, 5, 4, 5, 3, 4)[x // 8] - abs(x % 8 - 3.5) * 1.5 + 0.4))
    return {
        "crag": [side(land), paint(land, TILE, TILE, lambda x, y: rock(land, x, y)),
                 side(land).mirrored()],
        "hollow": [hollow_side(land, 0), paint(land, TILE, TILE, lambda x, y: hollow(land, x, y)),
                   hollow_side(land, SHADE - 1)],
        "ledge": ledge_top(land),
        "tunnel": underside(land, lambda x: noise(x // 4, 1) < 0.4),
        "roof": underside(land, teeth),
        "bridge": bridge(land),
        "post": post(land),
        "pit": pit(land),
        "hanger": hanger(land),
        "duck_sign": Picture.parse(DUCK_SIGN, legend(land)).outlined(LINE),
        "hop_sign": hop_sign(land),
    }
