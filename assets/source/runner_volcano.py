"""The volcano: cones under ash, cliffs of basalt, and a river of lava behind the track."""
import math
from random import Random

from runner_air import WHIRL_FRAMES, whirlwind
from runner_land import FINDS, fill_below, wave
from runner_rock import billow, lit, recoloured, seams, stroke, track, wrap
from sheet import Picture

CONE = ("CONE_SHADE", "CONE", "CONE_LIGHT")
CLIFF = ("CRAG_SHADE", "CRAG", "CRAG_LIGHT")
SMOKE = ("SMOKE_SHADE", "SMOKE", "SMOKE_LIGHT")
FIRE = ("MAGMA_DEEP", "MAGMA", "MAGMA_LIGHT")
LEGEND = {"m": "ASH_MARK", "s": "ASH_SHADE", "l": "ASH_LIGHT", "d": FIRE[0], "f": FIRE[1],
          "F": FIRE[2]}
LITTER = ["mm", "m", "sss", "ssssss", "lllll", ".ll. smml .mm.", ".lll.. sssll. mmsssl .mmmm.",
          "mm....mm.. ..mddm..mm", "..ssss.... ss....ssss", "...llll.... lll....llll",
          "m...... .mdfdm. ...m..m"]
FLOW_FRAMES = 4


def far_range() -> Picture:
    picture = Picture(480, 26)
    for centre, height in [(30, 17), (85, 24), (130, 13), (200, 20), (250, 12), (310, 25),
                           (372, 15), (430, 20)]:
        for x in range(centre - 60, centre + 60):
            top = picture.height - height * math.exp(-max(abs(x - centre) - 2, 0) / (height * 1.1))
            top += 0.7 * math.sin(x * 0.7) * (abs(x - centre) > 4)
            for y in range(round(top), picture.height):
                ridge = centre + (y - picture.height + height) * 0.3 + y // 3 % 2 * 2
                picture.put(x % picture.width, y, "ASH_RANGE_SHADE" if x < ridge else "ASH_RANGE")
    return picture


def cone(height: int, crater: int, flows: list[float]) -> Picture:
    """A volcano with gullies. Each flow of lava leaves the crater at a place from -1 to 1."""
    picture = Picture(round(2 * (crater + height * 1.55)) + 2, height)
    middle = picture.width / 2

    def half(y: float) -> float:
        return crater + y * 0.6 + height * 0.95 * math.pow(y / height, 2.3)

    for x, y in picture.points():
        across = (x - middle) / (half(y) + 0.7 * math.sin(y * 0.9))
        if abs(across) < 1 and y >= 1.6 + 1.2 * math.sin(x * 0.8) - 2 * abs(across) ** 3:
            gully = 0.2 * math.sin(across * 15 + 1.3 * math.sin(y * 0.25) + height)
            picture.put(x, y, FIRE[2] if y < 3 and abs(across) < 0.8 else FIRE[1] if y < 4 else
                        lit(CONE, across / 2 + 0.5 + gully))
    for index, start in enumerate(flows):
        end = height if index % 2 == 0 else height * 3 // 5
        path = [(middle + half(y) * (start + 0.07 * math.sin(y * 0.24 + index * 2)), y)
                for y in range(4, end, 2)]
        stroke(picture, path, (1.5, 1 - index % 2), FIRE[0])
        stroke(picture, path[:-2], (1, 0), FIRE[1])
        stroke(picture, path[:len(path) // 3], (0, 0), FIRE[2])
    return picture


def plume(height: int, seed: int) -> Picture:
    """Smoke that leans away from the wind, lit from below. Its foot is 12 from its right side."""
    picture = Picture(height + 20, height + 4)
    random = Random(seed)
    balls, up = [], 2.0
    while up < height * 0.8:
        radius = 3.5 + up * 0.19
        x = picture.width - 12 - 0.75 * height * (up / height) ** 1.7
        balls += [(x + side * radius * random.uniform(0.35, 0.7),
                   picture.height - up + random.uniform(-2, 2), radius * random.uniform(0.75, 1))
                  for side in (-1, 1)]
        up += radius * 0.8
    billow(picture, balls[::-1], SMOKE, light=(0.25, 0.35))
    return picture


def fountain(frame: int) -> Picture:
    """Lava thrown from a crater, each drop on its arc."""
    picture = Picture(41, 22)
    arcs = [(-17, 12), (-10, 18), (-4, 20), (3, 16), (9, 19), (18, 11)]
    for index, (aside, rise) in enumerate(arcs):
        time = (frame / FLOW_FRAMES + index * 0.37) % 1 / 2
        for share in (time, time + 0.5):
            for lag, role in ((0.05, FIRE[0]), (0, FIRE[2 if share < 0.6 else 1])):
                at = max(share - lag, 0)
                picture.paste(Picture(1 + (share < 0.6), 1 + (share < 0.6), role),
                              round(20 + aside * at), round(21 - rise * 3.7 * at * (1.04 - at)))
    billow(picture, [(16, 22, 3.5), (24, 22, 3.5), (20, 20 + frame % 2, 4)], FIRE[1:] + FIRE[2:])
    return picture


def basalt(seed: int, heights: list[int], fall: int = -1) -> Picture:
    """Six-sided columns in two rows. Lava pours over the one numbered `fall`, and the next."""
    picture = Picture(len(heights) * 6 + 12, max(heights))
    random = Random(seed)
    back = [(6 + index * 6, height) for index, height in enumerate(heights)]
    front = [(x + side, round(height * random.uniform(0.2, 0.5)))
             for index, (x, height) in enumerate(back) for side in (-5 if index < 2 else 3,)
             if not fall - 1 <= index <= fall + 1 or fall < 0]
    for index, (left, height) in enumerate(back + front):
        joint = random.randint(5, 12)
        for depth in range(height):
            for x in range(depth == 0, 6 - (depth == 0)):
                role = CLIFF[2 if depth < 2 else 0 if x < 2 or depth % 13 == joint else 1 + (x > 4)]
                picture.put(left + x, picture.height - height + depth, role)
    if fall >= 0:
        pour(picture, back[fall][0] + 6, picture.height - min(heights[fall:fall + 2]))
    return picture


def pour(picture: Picture, x: int, top: int) -> None:
    """Adds a fall of lava, which spreads at the foot."""
    for role, inset in zip(FIRE, (0, 1, 2.6)):
        for y in range(top, picture.height):
            down = (y - top) / (picture.height - top)
            half = 3 + 2 * (y - top < 2) + 1.2 * down + 6 * down ** 6 - inset
            middle = x + 0.9 * math.sin(y * 0.35)
            for across in range(round(middle - half), round(middle + half)):
                picture.put(across, y, role)


def burnt_trees(seed: int, heights: list[int]) -> Picture:
    picture = Picture(len(heights) * 17 + 16, max(heights) + 2)
    random = Random(seed)
    for index, height in enumerate(heights):
        x, floor, lean = 16 + index * 17, picture.height, random.uniform(-4, 4)
        trunk = [(x, floor), (x + lean * 0.2, floor - height / 2), (x + lean, floor - height)]
        stroke(picture, trunk, (1.9, 0.3), CLIFF[0])
        for branch, share in enumerate((0.4, 0.55, 0.72)):
            side, y = (-1) ** (branch + index) * height * (1.1 - share), floor - height * share
            start = x + lean * share ** 2
            stroke(picture, [(start, y), (start + side * 0.3, y - 3), (start + side * 0.4, y - 8)],
                   (1.1, 0), CLIFF[0])
    mound = [(x, picture.height + 2, 9) for x in range(10, picture.width - 8, 11)]
    billow(picture, mound, CLIFF, 1.3)
    return picture


def river() -> Picture:
    picture = Picture(260, 7, FIRE[1])
    random = Random(5)
    picture.paste(Picture(picture.width, 1, FIRE[0]), 0, 0)
    for x in range(0, picture.width, 7):
        wrap(picture, Picture(random.randint(4, 12), 1, random.choice(FIRE[::2])), x,
             random.randint(1, 5))
    return picture


def bank() -> Picture:
    """Clinker between the river and the track."""
    picture = Picture(430, 11)
    for crest, height in [(24, 8), (40, 5), (110, 6), (172, 10), (188, 6), (265, 5), (330, 9),
                          (316, 5), (392, 4)]:
        for x in range(crest - 40, crest + 40):
            top = picture.height - height + (crest - x if x < crest else (x - crest) * 0.7) * 0.55
            for y in range(round(top + x // 3 % 2), picture.height):
                picture.put(x % picture.width, y,
                            CLIFF[0 if x < crest + y % 3 else 2 if y < top + 2 else 1])
    for x in range(picture.width):
        fill_below(picture, x, 9.2 + wave(x, picture.width, [(8, 0.8), (29, 0.5)]), "VOLCANO_FLOOR")
    return picture


def pall() -> Picture:
    """The underside of the ash that hides the sky, lit by the lava."""
    picture = Picture(400, 34)
    random = Random(7)
    for row, roles in ((17, SMOKE), (7, ("SMOKE_HIGH", "SMOKE_SHADE", "SMOKE")),
                       (-3, ("SMOKE_HIGH", "SMOKE_HIGH", "SMOKE_SHADE"))):
        balls = [(x + random.uniform(-4, 4), row + wave(x, picture.width, [(3, 3), (7, 2)]),
                  random.uniform(11, 17)) for x in range(0, picture.width, 16)]
        billow(picture, [(x + shift, y, radius) for shift in (-picture.width, 0, picture.width)
                         for x, y, radius in balls], roles, 1.5, (0.1, 0.4))
    picture.paste(Picture(picture.width, 2, "SMOKE_HIGH"), 0, 0)
    return picture


def dust(seed: int) -> Picture:
    """One billow of the wave that the impact sends after the dino."""
    picture = Picture(56, 48)
    random = Random(seed)
    balls = [(28, 14, 12), (15, 23, 11), (41, 24, 11), (28, 31, 13), (12, 42, 12), (43, 43, 12),
             (28, 48, 12)]
    billow(picture, [(x + random.uniform(-2, 2), y + random.uniform(-2, 2), radius)
                     for x, y, radius in balls],
           ("SMOKE", "SMOKE_LIGHT", "SMOKE_GLOW"), light=(-0.22, -0.3))
    return picture


def vein(seed: int, width: int, height: int) -> Picture:
    """Magma in a crack of the earth."""
    picture = Picture(width, height)
    random = Random(seed)
    path = [(x, random.uniform(2, height - 3)) for x in range(2, width - 1, 6)]
    for x, y in path[1:-1:2]:
        stroke(picture, [(x, y), (x + 4, 0 if y < height / 2 else height - 1)], (0, 0), FIRE[0])
    stroke(picture, path, (0, 0), FIRE[0])
    stroke(picture, path[1:-1], (1, 1.4), FIRE[0])
    stroke(picture, path[1:-1], (0, 0), FIRE[1])
    stroke(picture, path[2:-2], (0, 0), FIRE[2])
    return picture


def sprites() -> dict[str, Picture | list[Picture]]:
    buried = {"b": "ASH_SHADE", "s": "ASH_MARK", "g": FIRE[1]}
    smoke = {"DUST": "ASH_LIGHT", "DUST_SHADE": "ASH_MARK"}
    return {
        "volcano_peak": cone(50, 10, [-0.45, 0.6, 0.15]),
        "volcano_plume": [plume(84, 1), plume(30, 2)],
        "volcano_fountain": [fountain(frame) for frame in range(FLOW_FRAMES)],
        "volcano_range": far_range(),
        "volcano_cone": cone(22, 5, [0.2]),
        "volcano_basalt": [basalt(1, [14, 24, 30, 27, 27, 33, 29, 20, 12], 3),
                           basalt(2, [12, 22, 34, 37, 28, 16]),
                           basalt(3, [9, 15, 19, 16, 21, 23, 19, 19, 24, 17, 10], 6)],
        "volcano_trees": [burnt_trees(1, [26, 36, 22]), burnt_trees(2, [32, 23])],
        "volcano_river": river(),
        "volcano_bank": bank(),
        "volcano_pall": pall(),
        "volcano_dust": [dust(seed) for seed in range(2)],
        "volcano_ash": [Picture.parse(drawing, LEGEND) for drawing in ("ll ls", "l", "s", "ll")],
        "volcano_ember": [Picture.parse(drawing, LEGEND) for drawing in ("F. .d", "F", "f")],
        "volcano_track": track([Picture.parse(drawing, LEGEND) for drawing in LITTER],
                               ["ASH_SHADE", "ASH_MARK", "VOLCANO_EARTH_1", "VOLCANO_EARTH_0"], 1),
        "volcano_seam": seams("VOLCANO"),
        "volcano_find": [vein(1, 52, 12), Picture.parse(FINDS[5], buried), vein(2, 40, 14),
                         Picture.parse(FINDS[4], {"b": FIRE[2], "g": FIRE[0]}), vein(3, 58, 10)],
        "volcano_veil": [recoloured(whirlwind(frame), smoke) for frame in range(WHIRL_FRAMES)],
    }
