"""The caves: a far wall with gaps to the sky, dripstone, crystals, a lake and a roof."""
import math
from random import Random

from runner_land import FINDS, fill_below, wave
from runner_rock import billow, crystal, lit, seams, spire, stroke, track, upside_down, wrap
from sheet import Picture

HAZE = [f"CAVES_HAZE_{band}" for band in range(7)]
ROCK = ("CAVES_ROCK_SHADE", "CAVES_ROCK", "CAVES_ROCK_LIGHT")
TEAL = ("CAVES_TEAL_SHADE", "CAVES_TEAL", "CAVES_TEAL_LIGHT")
PINK = ("CAVES_PINK_SHADE", "CAVES_PINK", "CAVES_PINK_LIGHT")
LEGEND = {"s": ROCK[0], "r": ROCK[1], "l": ROCK[2], "t": TEAL[1], "T": TEAL[2], "u": TEAL[0],
          "p": PINK[1], "P": PINK[2], "q": PINK[0], "m": "CAVES_FLOOR_MARK",
          "f": "CAVES_FLOOR_SHADE", "F": "CAVES_FLOOR_LIGHT", "w": "CAVES_WATER",
          "W": "CAVES_WATER_LIGHT"}
TALL = 124  # from the horizon to the highest that the roof goes

# Each gap's centre and half sizes. They lie at the height of the meteor.
GAPS = [(56, 66, 33, 20), (212, 63, 22, 24), (350, 67, 38, 21)]
LITTER = ["mm", "m", "fff", "ffffff", "FFFFF", ".FF. fmmF .mm.", "..wwwwww.. wwwWWWwwww ..wwww....",
          ".T.. .tT. utt.", "..ffff.... ff....ffff", "...FFFF.... FFF....FFFF", "P.. pP. qpp",
          ".wwww. wwWWww"]
TOADSTOOLS = [".tT. uttT .l.. .l..", "..pPP.. .ppppP. qqppppp ...l... ...l... ..ll...",
              ".....tT. .tT.uttT utttT.l. ..l...l. ..l..l.."]
PAINTING = """
    ...........ppp...............P..P..P
    ..........pp.pp...............P.P.P.
    ..........ppppp................PPP..
    p........pppp................PPPPPPP
    pp.....pppppppp.......pp.......PPP..
    .pppppppppppp.........ppp.....P.P.P.
    ..pppppppppp.....p..ppp......P..P..P
    ....pp..pp........ppppp.............
    ...pp....pp........p..p.............
    """


def gap_distance(x: int, y: int, gap: tuple[int, int, int, int]) -> float:
    """Below 1 inside a gap, whose edge is ragged."""
    dx, dy = (x - gap[0] + (y - gap[1]) * 0.35) / gap[2], (y - gap[1]) / gap[3]
    angle = math.atan2(dy, dx) + gap[0]
    return math.hypot(dx, dy) / (1 + 0.1 * math.sin(3 * angle) + 0.06 * math.sin(7 * angle)
                                 + 0.035 * math.sin(13 * angle))


def wall() -> Picture:
    """Bands of haze. Far pillars are a band darker, and the light from each gap a band lighter."""
    picture = Picture(450, TALL)
    pillars = [(4, 5), (122, 9), (152, 4), (266, 6), (288, 3), (420, 7)]
    for x, y in picture.points():
        up = TALL - y
        band = 1 + sum(up + wave(x + 40 * top, picture.width, [(4, 2.2), (11, 1)]) > top
                       for top in (13, 27, 46, 74))
        if any(abs((x - at + 225) % 450 - 225) < half * (0.55 + ((up - 38) / 34) ** 2)
               + 0.6 * math.sin(y * 0.5 + at) for at, half in pillars) and up < 92:
            band = min(band + 1, 5)
        if any(y > gap[1] and abs(x - gap[0] - (y - gap[1]) * 0.5) < gap[2] * 0.75
               and (x - gap[0] - (y - gap[1]) * 0.5 + 40) % 17 < 13 for gap in GAPS):
            band -= 1
        nearest = min(GAPS, key=lambda gap: abs(gap[0] - x))
        distance = gap_distance(x, y, nearest)
        sill = gap_distance(x - 2, y - 3, nearest) < 1.02
        picture.put(x, y, "" if distance < 1 else HAZE[1] if sill else
                    HAZE[6] if distance < 1.16 and y < nearest[1] + 4 else HAZE[band])
    for gap in GAPS:
        for offset, height in [(-0.45, 7), (-0.2, 11), (0.35, 6), (0.6, 9)]:
            x = round(gap[0] + gap[2] * offset)
            top = next(y for y in range(TALL) if not picture.get(x, y))
            picture.paste(upside_down(spire(5, height, [HAZE[6]] * 3)), x - 2, top - 2)
    random = Random(2)
    for x in range(0, picture.width, 13):
        height = random.randint(5, 20)
        wrap(picture, spire(5 + height // 3, height, [HAZE[3], HAZE[2], HAZE[2]]),
             x + random.randint(0, 8), TALL - height)
    return picture


def column(waist: float, seed: int) -> Picture:
    """Where a stalactite has met its stalagmite. It is fluted, and hung with curtains."""
    picture = Picture(round(waist * 2 + 34), TALL)
    for x, y in picture.points():
        up = TALL - y
        flare = ((36 - up) / 36) ** 2.4 * 12 if up < 36 else ((up - 36) / 88) ** 1.3 * 15
        tier = (up + seed * 5 + 2 * abs(math.sin(x * 0.7))) % 19
        half = waist + flare + (1.4 - tier / 12) * min(abs(up - 36) / 20, 1)
        across = (x - picture.width / 2 - math.sin(up / 17 + seed)) / half
        if abs(across) < 1:
            flute = 0.13 * math.sin(across * 11 + seed)
            picture.put(x, y, lit(ROCK, across / 2 + 0.5 + flute - 0.4 * (tier > 17.4)))
    return picture


def crystals(roles: tuple[str, str, str], size: float) -> Picture:
    picture = Picture(round(size * 1.5), round(size) + 2)
    middle, floor = picture.width / 2, picture.height
    for aside, length, lean in [(-0.14, 0.72, -0.5), (0.16, 0.8, 0.42), (0, 1, -0.06),
                                (-0.24, 0.45, -0.95), (0.26, 0.48, 0.9), (0.08, 0.42, 0.2)]:
        crystal(picture, (middle + aside * size, floor - 2), length * size,
                size * (0.06 + 0.07 * length), lean, roles)
    billow(picture, [(middle + size * aside, floor + 1, size * radius) for aside, radius in
                     [(-0.36, 0.2), (0.38, 0.18), (-0.1, 0.22), (0.16, 0.2)]], ROCK, 1.2)
    return picture


def mushrooms(roles: tuple[str, str, str], caps: list[tuple[int, int, int]]) -> Picture:
    """Each cap is given as its x, its height and its half width."""
    picture = Picture(max(x + half for x, _, half in caps) + 2, max(up for _, up, _ in caps) + 1)
    for centre, up, half in caps:
        rim = picture.height - up + round(half * 0.65)
        for y in range(rim, picture.height):
            down = (y - rim) / (picture.height - rim)
            middle, thick = centre + 2 * math.sin(down * 3 + up), 1 + half / 9 + 1.5 * down ** 3
            for x in range(round(middle - thick), round(middle + thick)):
                picture.put(x, y, ROCK[1] if x < middle - 1 or y < rim + 4 else "CAVES_STALK")
        for x, y in picture.points():
            dx, dy = (x - centre) / half, (rim - y) / (half * 0.65)
            if 0 <= dy and math.hypot(dx, dy) < 1:
                spot = any(math.hypot(dx - at, (dy - high) * 0.75) < 0.13
                           for at, high in [(-0.5, 0.35), (0, 0.68), (0.18, 0.22), (0.62, 0.36)])
                picture.put(x, y, roles[2 if spot else 0 if math.hypot(dx - 0.3, dy - 0.3) > 1.05
                                        else 1])
            elif dy < 0 and math.hypot(dx, dy * 3.2) < 0.95:
                picture.put(x, y, roles[0] if x % 2 else ROCK[0])
    return picture


def painted_rock() -> Picture:
    """Someone has been here before, and seen the same thing in the sky."""
    picture = Picture(72, 34)
    billow(picture, [(14, 32, 13), (58, 31, 13), (36, 25, 28)], ROCK, 1.15)
    picture.paste(Picture.parse(PAINTING, LEGEND), 19, 11)
    return picture


def ribs() -> Picture:
    """The skeleton of something far larger than the dino."""
    picture = Picture(96, 34)
    spine = [(x, 32 - 27 * math.sin(x / 82 * math.pi) ** 1.3 - x / 9) for x in range(1, 77, 5)]
    for x, y in spine[4:-2]:
        if x % 10 == 1:
            stroke(picture, [(x + 2, y), (x + 6, y + 9), (x + 5, 33)], (1, 0), ROCK[2])
    for x, y in spine[4:-2]:
        if x % 10 == 1:
            stroke(picture, [(x, y), (x - 4, y + 7), (x - 5, y + 16), (x - 2, 33)], (1.4, 1),
                   "CAVES_STALK")
    stroke(picture, spine, (0.5, 1.8), "CAVES_STALK")
    for x, y in spine[2:-1]:
        stroke(picture, [(x, y), (x - 1, y - 3)], (0, 0), "CAVES_STALK")
    billow(picture, [(88, 25, 6), (79, 22, 8)], (ROCK[2], "CAVES_STALK", "CAVES_STALK"), 1.25)
    billow(picture, [(79, 20, 2.4), (90, 23, 1.2)], [ROCK[0]] * 3)
    for x in range(80, 93, 3):
        stroke(picture, [(x, 28), (x, 31)], (0, 0), "CAVES_STALK")
    return picture


def waterfall(frame: int, frames: int) -> Picture:
    """It spills from a hole in the rock."""
    picture = Picture(26, TALL)
    billow(picture, [(12.5, 6, 10)], ROCK, 1.6)
    billow(picture, [(12.5, 6, 7)], [HAZE[6]] * 3, 1.7)
    for x, y in picture.points():
        if y > 5 + (abs(x - 12.5) > 3) and abs(x - 12.5) < 4.6 + y / 55:
            streak = (y - frame * 24 // frames + x * x * 7) % 24 < 9
            picture.put(x, y, "CAVES_FOAM" if streak and x % 2 else "CAVES_WATER")
    billow(picture, [(x, TALL - 3, 4.2 + (x // 4 + frame) % 2 * 0.9) for x in (5, 20, 10, 15)],
           ("CAVES_WATER", "CAVES_WATER_LIGHT", "CAVES_FOAM"))
    return picture


def lake() -> Picture:
    picture = Picture(240, 7, "CAVES_WATER")
    random = Random(6)
    for x in range(0, picture.width, 9):
        ripple = Picture(random.randint(3, 11), 1, "CAVES_WATER_LIGHT")
        wrap(picture, ripple, x, random.randint(0, 5))
    return picture


def shore() -> Picture:
    """Low stones before the lake, and what grows on them."""
    picture = Picture(470, 12)
    random = Random(8)
    for x in range(14, picture.width - 30, 47):
        x += random.randint(0, 16)
        plant = Picture.parse(random.choice(TOADSTOOLS), LEGEND)
        picture.paste(plant, x + 4, 8 - plant.height)
        stones = [(x, 12, random.uniform(5, 8)), (x + 14, 13, 6), (x + 7, 13, 7.5)]
        billow(picture, stones, ROCK, 1.3)
    for x in range(picture.width):
        fill_below(picture, x, 10.4 + wave(x, picture.width, [(9, 0.8), (23, 0.5)]), "CAVES_FLOOR")
    return picture


def roof() -> Picture:
    """The edge of the rock overhead, and what hangs from it."""
    picture = Picture(510, 34)
    random = Random(4)
    for x in range(0, picture.width, 8):
        height = random.choice([6, 7, 8, 10, 12, 15, 20])
        stalactite = upside_down(spire(5 + height // 3, height, ROCK))
        wrap(picture, stalactite, x + random.randint(0, 5), 11)
    for x in range(picture.width):
        edge = 12.5 + wave(x, picture.width, [(7, 1.2), (19, 0.8), (43, 0.5)])
        deep = 6 + wave(x + 30, picture.width, [(7, 1.8), (23, 1.2), (53, 0.8)])
        for y in range(round(edge)):
            picture.put(x, y, "CAVES_ROOF" if y < deep else ROCK[0])
    return picture


def geode(roles: tuple[str, str, str], radius: int) -> Picture:
    """A hollow in the rock, in which crystals have grown."""
    picture = Picture(radius * 3, radius * 2)
    middle, floor = picture.width / 2, picture.height - 3
    billow(picture, [(middle - 0.5, radius - 0.5, radius * 1.5)], ["CAVES_EARTH_0"] * 3, 1.5)
    billow(picture, [(middle - 0.5, radius - 1, radius * 1.3)], ["CAVES_EARTH_5"] * 3, 1.6)
    for aside, length, lean in [(-2, 1, -0.75), (2, 1.1, 0.65), (0, 1.4, -0.05)]:
        crystal(picture, (middle + aside, floor - 1), length * radius, 2, lean, roles)
    return picture


def glow_worms(seed: int) -> Picture:
    """Threads of beads, which hang from the roof."""
    picture = Picture(22, 24)
    random = Random(seed)
    for x in range(0, picture.width, 3):
        length = random.randint(8, 23)
        for y in range(length % 3, length, 3):
            picture.put(x, y, TEAL[0])
        picture.put(x, length, TEAL[2])
        picture.put(x, length - 1, TEAL[1])
    return picture


def mouth_sides(up: float) -> tuple[float, float]:
    """How far the rock reaches from its middle at a height: out of the caves, and into them."""
    def vault(highest: float) -> float:
        return 1 - math.sqrt(1 - min(max(up - 28, 0) / (highest - 28), 1) ** 2)
    pillar = 9 + 24 * (max(22 - up, 0) / 22) ** 2 + min(max(up - 30, 0) / 4, 12)
    return (pillar + 56 * vault(74) - min(max(up - 82, 0) * 0.8, 26), pillar + 56 * vault(100))


def mouth(cover: tuple[str, str]) -> list[Picture]:
    """The way in, from the left: an arch of boulders, and the cliff that repeats above it. `cover`
    is the snow or ash that lies on the outside."""
    width, height, tile = 180, 132, 48
    whole = Picture(width, height + tile)
    middle, floor = width // 2, whole.height
    for x, y in whole.points():
        outer, inner = mouth_sides(floor - y)
        if -outer < x - middle < inner - 4:
            whole.put(x, y, ROCK[0])
    shades = ("CAVES_ROOF", "CAVES_EARTH_0", *ROCK)  # it darkens toward the inside
    for up in range(floor + 12, -1, -8):
        random = Random(up % tile)
        outer, inner = mouth_sides(up)
        count = max(round((outer + inner) / 15), 2)
        for step in range(count):
            along = 4 - outer + (outer + inner - 8) * step / (count - 1) + random.uniform(-3, 3)
            roles = shades[(along < 30) + (along < 0):]
            ball = (middle + along, floor - up + random.uniform(-3, 3), random.uniform(8, 14))
            billow(whole, [ball], roles, 1.25)
    for x, y in whole.points():
        if x < middle and whole.get(x, y) in ROCK and y > 0 and not whole.get(x, y - 1):
            depth = 3 + (x * 7 % 5 > 1)
            for down in (each for each in range(depth) if whole.get(x, y + each)):
                whole.put(x, y + down, cover[down == depth - 1])
    for along, length in [(-62, 9), (-53, 15), (-42, 11), (-31, 8), (33, 9), (44, 17), (56, 11)]:
        x = middle + along
        roof = max(y for y in range(floor - 30) if whole.get(x, y))
        whole.paste(upside_down(spire(7, length + 3, ROCK)), x - 3, roof - 3)
    for along, roles, size in [(14, TEAL, 18), (33, PINK, 12)]:
        whole.paste(crystals(roles, size), middle + along, floor - size - 2)
    arch, cliff = Picture(width, height), Picture(width, tile)
    arch.paste(whole, 0, -tile)
    cliff.paste(whole, 0, 0)
    return [arch, cliff]


def sprites() -> dict[str, Picture | list[Picture]]:
    buried = {"b": ROCK[2], "s": ROCK[1], "g": TEAL[1]}
    return {
        "caves_wall": wall(),
        "caves_entrance": mouth(("ICE_FLOOR", "ICE_SHADOW")),
        "caves_exit": [each.mirrored() for each in mouth(("VOLCANO_FLOOR", "VOLCANO_SHADOW"))],
        "caves_column": [column(4, 1), column(2.5, 2)],
        "caves_crystals": [crystals(TEAL, 40), crystals(PINK, 30), crystals(TEAL, 20)],
        "caves_mushrooms": [mushrooms(PINK, [(22, 42, 17), (43, 24, 10), (8, 16, 7)]),
                            mushrooms(TEAL, [(30, 34, 13), (11, 22, 10)])],
        "caves_painting": painted_rock(),
        "caves_skeleton": ribs(),
        "caves_waterfall": [waterfall(frame, 4) for frame in range(4)],
        "caves_lake": lake(),
        "caves_shore": shore(),
        "caves_roof": roof(),
        "caves_glow_worms": [glow_worms(seed) for seed in range(2)],
        "caves_drip": [Picture.parse("w w W", LEGEND)],
        "caves_spore": [Picture.parse(drawing, LEGEND) for drawing in (".u. uTu .u.", "T", "P")],
        "caves_track": track([Picture.parse(drawing, LEGEND) for drawing in LITTER],
                             ["CAVES_FLOOR_SHADE", "CAVES_FLOOR_MARK", "CAVES_EARTH_1",
                              "CAVES_EARTH_0"], 2.5),
        "caves_seam": seams("CAVES"),
        "caves_find": [geode(TEAL, 7), Picture.parse(FINDS[0], buried), geode(PINK, 8),
                       Picture.parse(FINDS[4], {"b": PINK[2], "g": PINK[0]}),
                       Picture.parse(FINDS[2], buried)],
    }
