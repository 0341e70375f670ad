"""Writes the ice's sheet. The sun is to the right, and strips repeat without a seam."""
import math
from random import Random
from typing import Sequence

from runner_land import fill_below, seam, wave
from runner_wilds import all_in_land, cloud_bank, paste_around, trimmed, veils
from sheet import Picture, write_sheet

Summit = tuple[int, int]  # its column and its height
INKS = {"m": "MARK", "s": "SNOW_SHADE", "w": "SNOW", "f": "FUR", "d": "FUR_SHADE", "l": "FROST",
        "z": "FROZEN", "o": "FLAKE", "b": "BERG", "p": "FIR_SHADE", "e": "EARTH_1"}

LITTER = ["sss", "ssssss", "wwwww", "..ssss.... ss....ssss", "...wwww.... www....wwww", "m", "mm",
          ".www.. swwww. mssssw", "..bbbbbbb. bbbwwbbbbb .bbbbbb...", "s.s..... .....s.s",
          ".w. wbw .w."]
MAMMOTH = """
    ...............www......
    ........wwwww.wffff.....
    .....wwwfffffffffffff...
    ...wwffffffffddffffff...
    ..ffffffffffdffdffwfff..
    .fffffffffffdffdffffff..
    .fffffffffffdffdffffff.w
    dffffffffffffddfffffff.w
    ddffffffffffffffdwdfff.w
    d.fdffdffdffdffddwwffww.
    ..ddfddfddfddfdd..wwww..
    ..dddddddddddddd...ff...
    ..ddddd.d.dddddd...ff...
    ..dd.ff....dd.ff...ff.f.
    ..dd.ff....dd.ff....fff.
    ..dd.ff....dd.ff........
    """
CALF = """
    ...www.fff..
    .wfffffdfff.
    dffffffdfwf.
    dfffffffdfff
    .dfdfdfd..ff
    .dddddddd.f.
    .d.f..d.f.ff
    .d.f..d.f...
    """
PENGUIN = ".pp.. .pppf .pww. ppww. ppww. .pww. .f.f."
FINDS = ["""
    .....zzz.......
    z..zzzzzzzz....
    zzzzzzzzzzzzz..
    .zzzzzzzzzzlzz.
    zzzzzzzzzzzzzzz
    z..zzzzzzzzzz..
    ......zz.......
    """, """
    ......lll..
    .....l...l.
    .....l.l.l.
    .ll..l...l.
    l..l..lll..
    l..l.......
    .ll.....l..
    .....l.....
    """, """
    ....l....
    .l..l..l.
    ..l.l.l..
    ...lll...
    llll.llll
    ...lll...
    ..l.l.l..
    .l..l..l.
    ....l....
    """, MAMMOTH.replace("w", "l").replace("f", "z").replace("d", "z"), """
    ..........l......l
    ........ll.....ll.
    ......ll.....ll...
    ....ll.....ll.....
    ..ll.....ll.......
    ll......l.........
    """, """
    ll.............l
    lll...........ll
    .lll.........ll.
    .lllll.....lll..
    ...llllllllll...
    .....llllll.....
    """]


def rough_line(random: Random, length: int, longest: int) -> list[int]:
    """Offsets that wander to and fro in straight runs."""
    offsets, way = [0], 1
    while len(offsets) < length:
        way = -1 if offsets[-1] > 0 else 1 if offsets[-1] < 0 else -way
        offsets += [offsets[-1] + way * (step + 1) for step in range(random.randint(2, longest))]
    return offsets


def mountain(seed: int, summits: Sequence[Summit], inks: Sequence[str]) -> Picture:
    """`inks` are for snow in shade and in the sun, then for rock likewise."""
    random = Random(seed)
    picture = Picture(max(x + 2 * height for x, height in summits) + 120,
                      max(height for _, height in summits))
    for centre, height in summits:
        left, right, ridge = (rough_line(random, height, longest) for longest in (4, 4, 7))
        gullies = rough_line(random, 4 * height + 20, 6)
        for depth in range(height):
            spread = depth * 0.8 + depth ** 2 / height * 0.45
            rough = min(depth / 20, 0.5)
            for x in range(round(left[depth] * rough - spread),
                           round(right[depth] * rough + spread) + 1):
                lit = x > ridge[depth] * rough * 1.8 - depth * 0.12
                along = gullies[round(x * height / (depth + height * 0.6)) + 2 * height]
                rock = height * 0.42 + along * 2.2 < depth < height * 0.8 + along * 0.9
                picture.put(120 + centre + x, picture.height - height + depth, inks[2 * rock + lit])
    return trimmed(picture)


def far_range() -> Picture:
    picture = Picture(520, 36)
    for x, height in [(0, 26), (52, 35), (120, 22), (165, 30), (232, 24), (280, 36), (350, 23),
                      (395, 31), (455, 22)]:
        peak = mountain(x, [(0, height)], ("RANGE_SHADE", "RANGE") * 2)
        paste_around(picture, peak, x, picture.height - height)
    return picture


def sea() -> Picture:
    """Open water, with floes that grow as they come nearer."""
    random = Random(2)
    picture = Picture(300, 14, "SEA")
    picture.rows[0] = ["SEA_LIGHT"] * picture.width
    for y in range(2, 12):
        for _ in range(5):
            paste_around(picture, Picture(random.randint(3, 6 + y), 1, "SEA_LIGHT"),
                         random.randrange(picture.width), y)
    for x in range(0, picture.width, 33):
        y = random.randint(2, 8)
        floe = Picture.parse(f"..{'w' * (2 * y)}. {'b' * (2 * y + 3)}", INKS)
        paste_around(picture, floe, x + random.randint(0, 12), y)
    return picture


def iceberg(seed: int, skyline: Sequence[Summit], hole: int = 0) -> Picture:
    """Facets hang from each corner of the skyline. An arch has a hole around a column."""
    random = Random(seed)
    picture = Picture(skyline[-1][0] + 1, max(height for _, height in skyline) + 1)
    inks = ("BERG_SHADE", "BERG", "BERG_LIGHT")
    for (left, low), (right, high) in zip(skyline, skyline[1:]):
        slope = (high - low) / (right - left)
        for x in range(left, right + 1):
            top = picture.height - 1 - round(low + slope * (x - left))
            crack = random.randint(5, 16) if x % 4 == 0 and random.random() < 0.5 else 0
            cap = 2 + (x // 3 % 2) if abs(slope) < 0.8 else 1 if slope < 0 else 0
            for depth in range(picture.height - top):
                facet = sum(x + depth * 0.3 > corner for corner, _ in skyline)
                light = 0 if facet <= 1 else 2 if facet >= len(skyline) - 1 else 1 + facet % 2
                dark = depth < max(crack, cap + 1) or top + depth > picture.height - 4
                picture.put(x, top + depth, "SNOW" if depth < cap else inks[max(light - dark, 0)])
    for x, y in picture.points():
        distance = math.hypot((x - hole) / 9, (picture.height - y) / 17)
        if hole and distance < 1.25 and picture.get(x, y):
            rim = "BERG_SHADE" if x > hole - 3 else "BERG_LIGHT"
            picture.put(x, y, "" if distance < 1 else rim)
    for x in range(picture.width):
        if picture.get(x, picture.height - 1):
            picture.put(x, picture.height - 1, "SEA_LIGHT")
    return picture


def fir(height: int, inks: Sequence[str]) -> Picture:
    """Tiers of boughs under snow. `inks` are for needles in shade and in the sun, then for snow."""
    picture = Picture(height, height)
    middle, tier = height // 2, max(4, height // 6)
    for y in range(height - 4, height):
        for x in range(middle - height // 30, middle + 1 + height // 40):
            picture.put(x, y, inks[0])
    for top in reversed(range(0, height - tier - 1, tier)):
        for down in range(tier + 2):
            half = top * 0.17 + down * (0.42 + top / height * 0.4)
            for x in range(-round(half), round(half) + 1):
                if down == tier + 1 and (x + top) % 3 == 0:
                    continue
                snowy = down < tier * 0.55 + 1.3 * math.sin(x * 1.1 + top) + abs(x) * 0.12
                picture.put(middle + x, top + down, inks[2 * snowy + (x > -half * 0.25)])
    return trimmed(picture)


def shore() -> Picture:
    """Drifts along the water, and small woods on them."""
    random = Random(6)
    picture = Picture(600, 23)
    for x in (40, 48, 55, 63, 72, 250, 258, 267, 420, 428, 434, 443, 451, 460):
        tree = fir(random.randint(12, 19), ("FAR_FIR", "FAR_FIR", "SNOW_SHADE", "SNOW"))
        picture.paste(tree, x, 20 - tree.height)
    for crest, height in [(58, 8), (160, 6), (262, 8), (350, 5), (445, 9), (545, 6), (110, 4),
                          (305, 4), (500, 4)]:
        for x in range(crest - 70, crest + 70):
            rise = height * math.exp(-((x - crest) / (22 if x < crest else 38)) ** 2) + 2
            for y in range(round(picture.height - rise), picture.height):
                depth = y - picture.height + height
                shaded = crest - 34 - depth * 2 < x < crest - depth * 2.5 + 3 * math.sin(depth)
                picture.put(x % picture.width, y, "SNOW_SHADE" if shaded else "FLOOR")
    return picture


def aurora(seed: int, width: int) -> Picture:
    """A curtain: a bright, winding hem, and rays that rise from it."""
    random = Random(seed)
    picture = Picture(width, 58)
    for left in range(0, width, 2):
        hem = 45 + wave(left + seed * 40, width, [(1, 6), (3, 4.5), (7, 1.6)])
        strength = 0.62 + wave(left + seed * 90, width, [(2, 0.3), (5, 0.16)])
        reach = 32 * strength * random.uniform(0.75, 1.1)
        for up in range(round(reach)):
            share = up / reach
            role = ("AURORA_HEM" if up < 3 * strength else "AURORA" if share < 0.4
                    else "AURORA_MID" if share < 0.7 else "AURORA_TOP")
            for x in range(left, left + (2 if share < 0.85 else 1)):
                picture.put(x, round(hem) - up, role)
    return picture


def track() -> Picture:
    """Snow, with the line that things stand on in row 6, and icicles under its lip."""
    random = Random(8)
    picture = Picture(900, 21)
    for x in range(picture.width):
        picture.put(x, 6 - (x % 150 in range(40, 52)), "SNOW_SHADE")
        sag = 1.6 * abs(math.sin(x * math.pi / 18))
        lip = 13.6 + wave(x, picture.width, [(9, 0.6), (29, 0.5)]) + sag
        for depth, role in ((-2, "SNOW_SHADE"), (0, "MARK"), (1, "EARTH_1"), (3, "EARTH_0")):
            fill_below(picture, x, lip + depth, role)
    for x in range(2, picture.width - 14, 13):
        piece = Picture.parse(random.choice(LITTER), INKS)
        behind = piece.height < 3 and random.random() < 0.45
        picture.paste(piece, x + random.randint(0, 4), random.randint(0, 3) if behind else 8)
    for x in range(3, picture.width - 8, 7):
        top = next(y for y in range(12, 21) if picture.get(x, y) == "EARTH_1")
        icicle = Picture.parse(random.choice(["ll ll .l .l", "l l", "lll .l. .l.", "l", "."]), INKS)
        picture.paste(icicle, x, top)
    return picture


def sprites() -> dict[str, Picture | list[Picture]]:
    rocky = ("PEAK_SHADE", "PEAK", "ROCK_SHADE", "ROCK")
    return {
        "aurora": [aurora(1, 420), aurora(2, 340)],
        "cloud": [cloud_bank([(34, 1, 5), (56, 0, 3.5), (13, 0, 3.2)], 4),
                  cloud_bank([(18, 0, 3.6), (32, 0, 2.4)], 4),
                  cloud_bank([(46, 4, 8), (72, 1, 6), (20, 0, 5.5), (92, 0, 3)], 3)],
        "far_range": far_range(),
        "mountain": [mountain(1, [(32, 54), (0, 36), (66, 32)], rocky),
                     mountain(5, [(0, 44), (30, 34)], rocky),
                     mountain(3, [(40, 47), (14, 41), (70, 26)], rocky)],
        "sea": sea(),
        "iceberg": [iceberg(1, [(0, 0), (5, 14), (13, 17), (20, 30), (28, 21), (35, 19), (42, 0)]),
                    iceberg(2, [(0, 0), (3, 16), (20, 18), (38, 17), (57, 19), (72, 15), (76, 0)]),
                    iceberg(3, [(0, 0), (5, 21), (16, 28), (34, 26), (44, 20), (51, 0)], hole=26),
                    iceberg(4, [(0, 0), (4, 8), (9, 12), (15, 6), (21, 0)])],
        "shore": shore(),
        "mammoth": Picture.parse(MAMMOTH, INKS),
        "calf": Picture.parse(CALF, INKS),
        "penguin": Picture.parse(PENGUIN, INKS),
        "fir": [fir(height, ("FIR_SHADE", "FIR", "SNOW_SHADE", "SNOW")) for height in (64, 50, 38)],
        "track": track(),
        "earth_seam": [seam(layer) for layer in range(1, 6)],
        "earth_find": [Picture.parse(drawing, INKS) for drawing in FINDS],
        "far_snow": Picture.parse("o", INKS),
        "snow": [Picture.parse(drawing, INKS) for drawing in (".o. ooo .o.", "oo oo", "o")],
        "veil": veils("SNOW", "MARK"),
    }


if __name__ == "__main__":
    write_sheet("ice", all_in_land("ICE", sprites()))
