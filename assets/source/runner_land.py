"""The desert, from the far range to the fossils under the track. Strips repeat without a seam."""
import math
from random import Random

from sheet import Picture

Cliff = tuple[int, int, int]  # left, right and height
BURIED = {"b": "BONE", "s": "BONE_SHADE", "g": "GEM", "e": "EARTH_0"}
SURFACE = {"m": "SAND_MARK", "s": "SAND_SHADE", "l": "SAND_LIGHT"}

LITTER = ["mm", "m", "sss", "ssssss", "lllll", ".ll. smml .mm.", ".lll.. sssll. mmsssl .mmmm.",
          "m.m.m .mmm. ..m..", "..ssss.... ss....ssss", "...llll.... lll....llll", "m..m .mm."]
FINDS = ["""
    ...bbbbb...
    .bbsbsbsbb.
    .bs.....sb.
    bs..bbb..sb
    bb.bs.sb.bb
    bs.bb..b.sb
    bb.sb...sb.
    .bs.bbsbb..
    .bbs.......
    ..bbbsbsbb.
    ....bbsbsb.
    """, """
    bb.......bb
    bbbbbbbbbbb
    .bsssssssb.
    bb.......bb
    """, """
    ......b..b.......
    b...b.b..b..bbb..
    bb..b.b..b.bbbbb.
    .bbbbbbbbbbbb.bbb
    bs..s.s..s.bbbbs.
    s...s.s..s..sss..
    ......s..s.......
    """, """
    ...bb.........
    ..bbbb....bb..
    .bbgbbb..bbbb.
    .bbbbbb.bbbgbb
    sbbbbgb.bgbbbb
    sbgbbbb.sbbbbb
    ssbbbbs.ssbbbs
    .sssss...ssss.
    """, """
    ....b....
    ...ggb...
    ...ggb..b
    b..ggb.gb
    gb.ggbggb
    ggbgggggg
    .ggggggg.
    """, """
    .............................bbbbbb.....
    ............................bbbbbbbbbbb.
    ...........................bbb..bbbbb.bb
    ...........................bbb..bbbbbbbb
    ..............b.b.b.b....bbsbbbbbbbbbbbs
    ..........b.bbbbbbbbbbbbbs..sbb.b.b.b.b.
    b......bbbbbsb.b..b..b.s.....bb.........
    .bb.bbbs.s.bbb.b..b..b.b.....sbb.b.b.b..
    ..sbs......bb..b..b..b..bb....sbbbbbbs..
    ............b..s..b..s...s..............
    .............b..s..s....................
    ............bs..........................
    ...........b............................
    ...........bbbs.........................
    """]
STONES = [".eee........ eeeee....... .eeee....ee. .........ee.", "ee......e ee....... .....ee..",
          ".......eee.. ......eeeeee e....eeeeeee ......eeeee."]


def wave(x: int, width: int, terms: list[tuple[int, float]]) -> float:
    """A sum of sines, each given as its turns across `width` and its height."""
    return sum(height * math.sin(turns * (math.tau * x / width + 1)) for turns, height in terms)


def fill_below(picture: Picture, x: int, top: float, role: str) -> None:
    for y in range(max(round(top), 0), picture.height):
        picture.put(x, y, role)


def far_range() -> Picture:
    """Hazy tablelands and one volcano."""
    picture = Picture(520, 30)
    hills = [(20, 26, 13), (84, 8, 18), (128, 30, 10), (215, 4, 29), (262, 20, 12), (335, 34, 16),
             (400, 6, 11), (455, 24, 19)]
    for centre, half, height in hills:
        for x in range(centre - half - 60, centre + half + 60):
            beyond = max(abs(x - centre) - half, 0)
            top = picture.height - height * math.exp(-beyond / (height * 0.9))
            for y in range(round(top), picture.height):
                ridge = centre - half * 0.6 + (y - picture.height + height) * 0.5 + y // 3 % 2 * 2
                picture.put(x % picture.width, y, "RANGE_SHADE" if x < ridge else "RANGE")
    return picture


def cliff_role(across: float, depth: int, cracked: bool) -> str:
    """The sun is to the right."""
    roles = ["MESA_DEEP", "MESA_SHADE", "MESA", "MESA_LIGHT"]
    light = 1 if across < 0.3 else 2 if across < 0.82 else 3
    if depth == 0:
        return roles[min(light + 1, 3)]
    return roles[light - 1 if depth == 3 or cracked else light]


def mesa(seed: int, foot: int, cliffs: list[Cliff]) -> Picture:
    """Sheer cliffs on a slope of rubble that is `foot` high."""
    random = Random(seed)
    spread = foot * 2
    span = max(right for _, right, _ in cliffs)
    picture = Picture(span + 2 * spread, max(height for _, _, height in cliffs))
    for left, right, height in cliffs:
        cracks = {x: (random.randint(4, 9), random.randint(11, 24))
                  for x in range(left + 2, right - 1, 3) if random.random() < 0.55}
        for depth in range(height):
            flare = -1 if depth == 0 else depth // 9
            for x in range(left - flare, right + flare):
                start, end = cracks.get(x, (0, 0))
                across = (x - left + depth // 5 % 2) / (right - left)
                picture.put(spread + x, picture.height - height + depth,
                            cliff_role(across, depth, start <= depth < end))
    for depth in range(foot):
        reach = 3 + round((spread - 3) * (depth / foot) ** 1.4)
        for x in range(-reach, span + reach):
            shaded = x < span * 0.25 + depth * 0.7 + depth % 3
            ledge = depth % 4 == 0 and (x + depth * 5) % 23 > 4
            roles = ("MESA_SHADE", "MESA_DEEP") if shaded else ("MESA", "MESA_LIGHT")
            picture.put(spread + x, picture.height - foot + depth, roles[ledge])
    return picture


def arch() -> Picture:
    picture = mesa(5, 7, [(0, 14, 27), (30, 42, 25), (6, 36, 29)])
    for x, y in picture.points():
        distance = math.hypot((x - 36) / 11, (y - 21) / 15)
        if distance < 1 and y < 22:
            picture.put(x, y, "")
        elif distance < 1.18 and y < 22:
            picture.put(x, y, "MESA_DEEP" if x > 32 else "MESA_LIGHT")
    return picture


def dunes() -> Picture:
    picture = Picture(420, 11)
    for crest, height in [(30, 9), (150, 11), (255, 7), (345, 10), (92, 6), (205, 5), (398, 5)]:
        for x in range(crest - 70, crest + 70):
            reach = height * (3.2 if x < crest else 6)
            top = picture.height - height * max(1 - abs(x - crest) / reach, 0) ** 1.3
            for y in range(round(top), picture.height):
                depth = y - picture.height + height
                ridge = crest + 4 * math.sin(depth * 0.55) - depth * 0.4
                picture.put(x % picture.width, y, "DUNE_SHADE" if x < ridge else "DUNE")
    return picture


def track() -> Picture:
    """What lies on the sand, with the line that things stand on in row 6 and the lip below."""
    random = Random(3)
    picture = Picture(900, 21)
    for x in range(picture.width):
        picture.put(x, 6 - (x % 173 in range(60, 67)) - (x % 173 in range(62, 65)), "TRACK")
        lip = 15.5 + wave(x, picture.width, [(13, 0.9), (37, 0.7), (71, 0.5)])
        for depth, role in enumerate(["SAND_SHADE", "SAND_MARK", "EARTH_1", "EARTH_0"]):
            fill_below(picture, x, lip + depth - 1, role)
    for x in range(2, picture.width - 14, 11):
        piece = Picture.parse(random.choice(LITTER), SURFACE)
        behind = piece.height < 3 and random.random() < 0.45
        top = random.randint(0, 3) if behind else random.randint(8, 12 - piece.height)
        picture.paste(piece, x + random.randint(0, 4), top)
    return picture


def seam(layer: int, earth: str = "EARTH") -> Picture:
    """The uneven top of a layer of earth."""
    picture = Picture(176, 3)
    for x in range(picture.width):
        top = 1.5 + wave(x + layer * 67, picture.width, [(2, 1.0), (5, 0.6), (9, 0.3)])
        fill_below(picture, x, top, f"{earth}_{layer}")
    return picture


def sprites() -> dict[str, Picture | list[Picture]]:
    return {
        "far_range": far_range(),
        "mesa": [mesa(1, 14, [(0, 9, 31), (40, 50, 33), (7, 42, 39)]),
                 mesa(2, 13, [(0, 3, 37), (9, 27, 42), (26, 31, 35)]),
                 arch(),
                 mesa(4, 11, [(0, 24, 24), (20, 68, 29)]),
                 mesa(6, 11, [(0, 5, 33), (11, 14, 27), (20, 27, 36)])],
        "dunes": dunes(),
        "track": track(),
        "earth_seam": [seam(layer) for layer in range(1, 6)],
        "earth_find": [Picture.parse(drawing, BURIED) for drawing in FINDS],
        "earth_stones": [Picture.parse(drawing, BURIED) for drawing in STONES],
    }
