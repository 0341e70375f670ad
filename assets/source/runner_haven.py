"""The haven: a green valley, and the family that waits there."""
import math
from random import Random

import runner_dino
from runner_air import WHIRL_FRAMES
from runner_land import BURIED, FINDS, fill_below, wave
from runner_rock import billow, recoloured, seams, stroke, track, wrap
from sheet import Picture

LEAVES = ("GROVE_SHADE", "GROVE", "GROVE_LIGHT")
BLOSSOM = ("BLOSSOM_SHADE", "BLOSSOM", "BLOSSOM_LIGHT")
LINE = "KIN_LINE"
LEGEND = {"m": "MEADOW_MARK", "s": "MEADOW_SHADE", "l": "MEADOW_LIGHT", "p": "BLOSSOM_SHADE",
          "P": "BLOSSOM", "w": "PETAL", "y": "POLLEN", "t": "TIMBER", "T": "TIMBER_LIGHT",
          "k": LINE, "b": "KIN_BLUE"}
LITTER = ["m.m .m.", "m.m.m .mmm.", "ssss", "lllll", ".w. wyw .w. .m.", ".P. PyP .P. .m.", "y m",
          "..ssss.... ss....ssss", "w..w m..m", "...llll.... lll....llll", "m..m .mm."]

CHEERING_FACE = """
    ............
    ...kkk......
    ..k...k.....
    ............
    ............
    pp..kkkkkkkk
    .....kkppkk.
    ......kkkk..
    """
ARMS = ["...g ..gg ggg. gg..", ".... .... gggg gg.g"]
CHILD = """
    .....s.llll...
    ....ssggggggl.
    .....ggwkggggg
    ....sggkkgggkg
    .....gpggggggg
    .....dggkkkkk.
    ......dgbbbb..
    l....sggbb..g.
    gl.ssgggbbgg..
    dgggggggbbb...
    .ddgggggbb....
    ...dgg.dd.....
    ....ggb.ddb...
    """
HATCHLING = """
    ...www...
    ..wwwww..
    ..wgwgwg.
    .ggggggg.
    .gkgggkg.
    .pggkggp.
    w.ggggg.w
    wwgwgwgww
    wwwwwwwww
    .wwwwwwb.
    ..wbbbb..
    """
EGG = "..www.. .wwwww. .wbwww. wwwwwbw wwwwwww wbwwwww wwwwbww"
HEART = ".pp.pp. pPPpppp pPppppp .ppppp. ..ppp.. ...p..."


def colours(hue: str) -> dict[str, str]:
    """The dino's letters, for a relative of another colour and with no scarf."""
    body, shade = f"KIN_{hue}", f"KIN_{hue}_SHADE"
    return {"g": body, "l": body, "d": shade, "b": "KIN_BELLY", "s": "POLLEN", "p": "BLOSSOM_SHADE",
            "w": "PETAL", "r": body, "R": body, "k": LINE}


def finished(width: int, height: int, parts: list[tuple[Picture, int, int]]) -> Picture:
    picture = Picture(width, height)
    for piece, x, y in parts:
        picture.paste(piece, x, y)
    return picture.outlined(LINE)


def cousin(hue: str, frame: int) -> Picture:
    legend = colours(hue)
    roles = {runner_dino.LEGEND[letter]: role for letter, role in legend.items()}
    body = Picture(25, 27)
    for piece, x, y in [(runner_dino.STANDING_LEGS, 5, 21), (runner_dino.BODY, 1, 12),
                        (runner_dino.HEAD, 8, 1 + frame)]:
        body.paste(piece, x, y)
    body = recoloured(body, roles)
    return finished(26, 27, [(body, 0, 0), (Picture.parse(CHEERING_FACE, legend), 12, 3 + frame),
                             (Picture.parse(ARMS[frame], legend), 19, 13)]).mirrored()


def parent(hue: str, frame: int) -> Picture:
    """Twice the dino's height. It waves, and wags its tail."""
    legend = colours(hue)
    skin = (legend["d"], legend["g"], legend["g"])
    picture = Picture(52, 50)
    for x, y in [(24, 4), (21, 9), (20, 15), (20, 22), (16, 27), (11, 31)]:
        stroke(picture, [(x + 3, y + 2), (x - 1, y - 1)], (2, 0), "POLLEN")
    stroke(picture, [(31, 38), (32, 46), (36, 47)], (3.4, 1.4), skin[0])
    stroke(picture, [(22, 36), (12, 37), (6, 33), (3 + frame * 2, 25)], (6, 0.8), skin[0])
    stroke(picture, [(22, 34), (12, 35), (6, 32), (3 + frame * 2, 25)], (5, 0.5), skin[1])
    billow(picture, [(29, 23, 7.5), (27, 32, 10.5)], skin)
    billow(picture, [(33, 25, 4), (32, 31, 5.5), (31, 36, 5)], [legend["b"]] * 3)
    billow(picture, [(22, 38, 6)], skin)
    stroke(picture, [(21, 41), (21, 46), (26, 47)], (3, 1.4), skin[1])
    stroke(picture, [(31, 18), (43, 18 + frame)], (3, 2), legend["b"])
    stroke(picture, [(33, 15), (44, 15 + frame)], (1.5, 1.5), LINE)
    stroke(picture, [(37, 16), (41, 16 + frame)], (0, 0), legend["p"])
    billow(picture, [(30, 10, 8.5)], skin)
    stroke(picture, [(35, 8), (44, 9)], (5.2, 4.6), skin[1])
    stroke(picture, [(32, 27), (38, 28), (42 + frame, 23 + frame * 3)], (1.6, 1.2), skin[1])
    picture.paste(Picture.parse(".kkk. kk.kk k...k", legend), 30, 6)
    picture.paste(Picture.parse("ppp ppp", legend), 27, 11)
    picture.paste(Picture.parse("k.... .kk..", legend), 31, 13)
    picture.put(45, 7, LINE)
    for x in (38, 41, 44):
        picture.put(x, 14, legend["w"])
    return picture.outlined(LINE).mirrored()


def child(hue: str) -> Picture:
    return finished(16, 15, [(Picture.parse(CHILD, colours(hue)), 1, 1)]).mirrored()


def nest(hue: str, frame: int) -> Picture:
    """Two eggs, and one that has just hatched and looks out."""
    picture = Picture(29, 19)
    egg = finished(9, 9, [(Picture.parse(EGG, LEGEND), 1, 1)])
    picture.paste(egg, 2, 6)
    picture.paste(egg, 18, 6)
    picture.paste(finished(11, 13, [(Picture.parse(HATCHLING, colours(hue)), 1, 1)]), 9, 1 + frame)
    twigs = Picture(29, 8)
    for x, y in twigs.points():
        if 0 < y < 7 and abs(x - 14) < 14 - (y / 3.1) ** 2.2:
            twigs.put(x, y, "TIMBER" if (x + y * 3) % 7 < 3 else "TIMBER_LIGHT")
    picture.paste(twigs.outlined(LINE), 0, 11)
    return picture


def banner() -> Picture:
    """A cloth between two poles. The game writes on it."""
    picture = Picture(116, 62)
    for x in (3, 110):
        picture.paste(Picture.parse("tTT " * 58, LEGEND), x, 4)
        for y in range(26, 60, 7):
            picture.paste(Picture.parse("...mm .mmm. mmP.. .PyP. ..P..", LEGEND), x - 1, y)
        billow(picture, [(x + 1, 3, 3)], ["POLLEN"] * 3)
    cloth = Picture(104, 24)
    for x, y in cloth.points():
        if 0 < y < 16:
            cloth.put(x, y, "BLOSSOM_SHADE" if y in (1, 15) else "KIN_BELLY")
        elif y >= 16 and abs(x % 8 - 3.5) < 4 - (y - 16) * 0.6:
            cloth.put(x, y, ("KIN_BLUE", "POLLEN", "BLOSSOM_SHADE")[x // 8 % 3])
    picture.paste(cloth.outlined(LINE), 6, 6)
    return picture


def peaks() -> Picture:
    picture = Picture(460, 40)
    summits = [(40, 30), (150, 26), (200, 38), (330, 33), (395, 24), (85, 21), (262, 22)]
    for centre, height in summits:
        for x in range(centre - 60, centre + 60):
            top = picture.height - height + abs(x - centre) * 0.72 + 0.8 * math.sin(x * 0.45)
            for y in range(max(round(top), 0), picture.height):
                shaded = x < centre + 2.5 * math.sin((y - picture.height + height) * 0.4)
                snow = y < 17 + 2 * math.sin(x * 0.8) + 1.5 * math.sin(x * 0.3)
                picture.put(x % picture.width, y, (("PEAK", "PEAK_SHADE"),
                                                   ("PEAK_SNOW_LIGHT", "PEAK_SNOW"))[snow][shaded])
    return picture


def hills() -> Picture:
    """Long necks graze on them, far away."""
    picture = Picture(520, 34)
    for x, size in [(70, 1.0), (98, 0.6), (300, 0.9), (425, 0.75)]:
        floor = 21 + wave(x, picture.width, [(3, 3), (7, 2)])
        for points, radii in [([(-14, 5), (-5, 8), (2, 8)], (0, 3.8)),
                              ([(-4, 6), (-4, -2)], (1, 1)), ([(3, 6), (3, -2)], (1, 1)),
                              ([(3, 9), (8, 13), (9, 19)], (2.2, 1)),
                              ([(9, 19), (12, 19)], (1.5, 1))]:
            stroke(picture, [(x + aside * size, floor - up * size) for aside, up in points],
                   (radii[0] * size, radii[1] * size), "HILL_SHADE")
    for x in range(picture.width):
        fill_below(picture, x, 21 + wave(x, picture.width, [(3, 3), (7, 2)]), "HILL")
        near = 27 + wave(x + 90, picture.width, [(4, 3), (9, 1.2)])
        fill_below(picture, x, near, "MEADOW_LIGHT")
        fill_below(picture, x, near + 1, "HILL_SHADE")
    return picture


def tree(roles: tuple[str, str, str], height: int) -> Picture:
    picture = Picture(height + 6, height)
    middle, unit = picture.width / 2, height / 10
    stroke(picture, [(middle, height), (middle - 1, height * 0.7), (middle, height * 0.4)],
           (2.2, 1), "TIMBER")
    stroke(picture, [(middle, height * 0.8), (middle + 2 * unit, height * 0.55)], (1, 0), "TIMBER")
    billow(picture, [(middle + x * unit, y * unit, radius * unit) for x, y, radius in
                     [(0, 2.5, 2.5), (-2.6, 3.6, 2), (2.6, 3.4, 2.1), (-3.5, 5.2, 1.6),
                      (3.4, 5.1, 1.7), (-1.2, 5, 1.9), (1.2, 4.7, 1.7)]], roles, 1.1)
    return picture


def hedge() -> Picture:
    picture = Picture(380, 10)
    random = Random(9)
    for x in range(10, picture.width - 30, 38):
        x += random.randint(0, 14)
        billow(picture, [(x + 7, 8, 6.5), (x, 9, 5), (x + 14, 10, 5)], LEAVES)
        for _ in range(4):
            wrap(picture, Picture(1, 1, random.choice(["PETAL", "POLLEN", "BLOSSOM"])),
                 x + random.randint(0, 13), random.randint(5, 8))
    for x in range(picture.width):
        fill_below(picture, x, 8.4 + wave(x, picture.width, [(7, 0.7), (19, 0.5)]), "HAVEN_FLOOR")
    return picture


def rainbow() -> Picture:
    picture = Picture(150, 62)
    stripes = ["RAINBOW_RED", "RAINBOW_YELLOW", "RAINBOW_GREEN", "RAINBOW_BLUE"]
    for x, y in picture.points():
        stripe = math.floor((75 - math.hypot(x - 74.5, y - 75)) / 2.5)
        picture.put(x, y, stripes[stripe] if 0 <= stripe < len(stripes) else "")
    return picture


def eddy(frame: int) -> Picture:
    """Petals that circle where other lands have a whirlwind, since here is nothing to hide."""
    picture = Picture(31, 66)
    for y in range(14, 64, 4):
        x = 15 + (14 - y / 7) * math.sin(y * 0.6 + math.tau * frame / WHIRL_FRAMES)
        picture.paste(Picture(2, 1, BLOSSOM[y % 3]), round(x), y)
    return picture


def sprites() -> dict[str, Picture | list[Picture]]:
    return {
        "haven_rainbow": rainbow(),
        "haven_peaks": peaks(),
        "haven_hills": hills(),
        "haven_tree": [tree(LEAVES, 38), tree(BLOSSOM, 31), tree(LEAVES, 25)],
        "haven_hedge": hedge(),
        "haven_banner": banner(),
        "haven_mother": [parent("MINT", frame) for frame in range(2)],
        "haven_father": [parent("BLUE", frame) for frame in range(2)],
        "haven_sister": [cousin("PEACH", frame) for frame in range(2)],
        "haven_brother": [cousin("BLUE", frame) for frame in range(2)],
        "haven_child": [child(hue) for hue in ("MINT", "PEACH", "BLUE")],
        "haven_nest": [nest("MINT", frame) for frame in range(2)],
        "haven_heart": Picture.parse(HEART, LEGEND),
        "haven_petal": [Picture.parse(drawing, LEGEND)
                        for drawing in ("PP .p", "ww w.", "yy", ".b bb", "p p")],
        "haven_track": track([Picture.parse(drawing, LEGEND) for drawing in LITTER],
                             ["MEADOW_SHADE", "MEADOW_MARK", "HAVEN_EARTH_1", "HAVEN_EARTH_0"], 3),
        "haven_seam": seams("HAVEN"),
        "haven_find": [Picture.parse(FINDS[index], BURIED) for index in (0, 3, 4)],
        "haven_veil": [eddy(frame) for frame in range(WHIRL_FRAMES)],
    }
