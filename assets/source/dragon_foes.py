"""The demon, the bat, the skull and the boss."""
from typing import Sequence

from dragon_fire import GHOST_FIRE, flame
from dragon_paint import Easel, Point, cycle, turned
from sheet import Picture

SKIN = ("DEMON_DARK", "DEMON", "DEMON_LIGHT")
FUR = ("BAT_DARK", "BAT", "BAT_LIGHT")
BONE = ("BONE_DARK", "BONE", "BONE_LIGHT")
ARMOUR = ("BOSS_DEEP", "BOSS_DARK", "BOSS", "BOSS_LIGHT")
HIDE = ("HIDE_DARK", "HIDE")
LEGEND = {"k": "LINE", "y": "GLARE", "w": "BONE_LIGHT", "b": "BONE", "s": "BONE_DARK", "r": "MAW",
          "d": "DEMON_DARK", "l": "DEMON_LIGHT", "e": "RAGE", "g": "GHOST", "G": "GHOST_LIGHT"}

DEMON_FACE = Picture.parse("""
    kk...........kk.
    kkkk.......kkkk.
    .yykkk...kkkyyy.
    .ykyyk.l.kkyyyy.
    ..kyy.ll..kyyy..
    .....lll........
    k....kdk.......k
    kk............kk
    .kwkkkkkkkkkkwk.
    .kwwrwwrwwrrwwk.
    ..kwrrrrrrrrwk..
    ...kkrwreerkk...
    .....kkkkkk.....
""", LEGEND)

BAT_FACE = Picture.parse("""
    kk.......kk
    kykk...kkyk
    kyyyk.kyyyk
    kkyyk.kkyyk
    .kkk...kkk.
    ...........
    ..k.....k..
    ..kkkkkkk..
    ...wrrrw...
    ...w...w...
""", LEGEND)

CRANIUM = Picture.parse("""
    ......wwwwwwww......
    ....wwwwwwwswwbb....
    ...wwwwwwwwswwbbb...
    ..wwwwwwwwswwwbbbb..
    .wwwwwwwwwwswbbbbbs.
    .wwwwwwwwwwwwbbbbbs.
    wwwwwwwwwwwwbbbbbbss
    wkkwwwwwwwwbkkkbbbss
    wkkkkwwwwkkkkkkkbbss
    wkkkkkwwkkkkkkkkbbss
    wkGgkkwwkkGgkkkkbsss
    wkggkkwbkkggkkkbbsss
    bwkkkwkkbkkkkkbbsss.
    .bwwwkkkbbbbbbbsss..
    ..bbwkwkbbbbssss....
    ...wwwwwbbbbsks.....
    ...wkwkwkwkbkks.....
    ...wkwkwkwkbk.......
""", LEGEND)

JAW = Picture.parse("""
    ...........ss
    .wkwkwkbkkbss
    .wwwwbbbbbss.
    ..bbbbbsss...
""", LEGEND)


def spread_wings(easel: Easel, shoulder: Point, span: float, beat: float, bone: Sequence[str],
                 sweep: float) -> None:
    """Two wings seen from the front, that beat through `sweep` degrees each way."""
    shape = [(0, 0), (0.42, -0.52), (1, -0.3), (0.86, 0.2), (0.5, 0.42), (0, 0.36)]
    bones = []
    for x, y in shape:
        dx, dy = turned((x * span, y * span), 8 + sweep * x ** 0.5 * cycle(beat - x * 0.1))
        bones.append((shoulder[0] + dx, shoulder[1] + dy))
    for easel.side in (-1, 1):
        easel.wing(bones, HIDE, bone, 0.6 + span / 22)


def demon(beat: float) -> Picture:
    easel = Easel(64, 60)
    swing = cycle(beat + 0.2)
    spread_wings(easel, (6, -2), 24, beat, SKIN, 26)
    easel.tube([(4, 14, 2.2), (14, 23, 1.6), (22, 20 + swing, 1.2), (21, 14 + swing, 1)], SKIN)
    easel.polygon([(21, 9 + swing), (25, 16 + swing), (17, 16 + swing)], "RAGE")
    for easel.side in (-1, 1):
        easel.tube([(4, 13, 4), (8, 18, 3), (5, 22 + swing, 1.8)], SKIN)
        easel.tube([(5, 23 + swing, 2), (4, 26 + swing, 0.8)], BONE, "LINE")
    easel.tube([(0, 2, 9), (0, 8, 10)], SKIN, "LINE")
    easel.ball(-1, 10, 6.5, SKIN[1:] + SKIN[2:])
    easel.line((-2, 12), (-1, 12), "DEMON_DARK")
    easel.line((-22, 9), (16, 9), "WING_DARK")
    easel.line((-22, 8), (16, 8), "GLARE")
    for y in (-4, 4):
        easel.tube([(-19, 8.5, 1), (-21, 8.5 + y, 1), (-27, 8.5 + y, 0.7)], BONE[1:])
    easel.tube([(-19, 8.5, 1.1), (-29, 8.5, 0.7)], BONE[1:])
    for easel.side in (-1, 1):
        easel.tube([(9, 0, 3.2), (14, 4, 2.6), (10, 8, 2.6)], SKIN, "LINE")
        easel.polygon([(7, -12), (17, -15), (9, -5)], "DEMON", "LINE")
        easel.tube([(5, -15, 3), (12, -19, 2.4), (12, -24, 1.4), (9, -27, 0.6)], BONE, "LINE")
    easel.tube([(-1.5, -8, 10), (1, -8, 10)], SKIN, "LINE")
    easel.stamp(DEMON_FACE, (-1, -7))
    return easel.finished()


def bat(beat: float) -> Picture:
    easel = Easel(38, 34)
    spread_wings(easel, (4, 0), 14, beat, FUR[1:], 42)
    for easel.side in (-1, 1):
        easel.polygon([(1, -5), (6.5, -13), (7, -2)], "BAT", "LINE")
        easel.line((5, -8), (5, -5), "BAT_DARK")
        easel.line((2.5, 7), (3.5, 10), "BAT")
    easel.ball(0, 0.5, 7.4, FUR)
    easel.stamp(BAT_FACE, (-0.5, 2))
    return easel.finished()


def skull(beat: float, darting: bool) -> Picture:
    """Its flames stand up while it lurks, and stream behind it in a dart."""
    easel = Easel(64, 60)
    easel.stamp(flame(60, 14, 30 if darting else 26, 8 if darting else 70, beat, GHOST_FIRE),
                (2, -2))
    bones = Easel(64, 60)
    gape = 3 if darting else 0
    bones.polygon([(-6, 3), (5, 3), (5, 9 + gape), (-6, 9 + gape)], "MAW")
    bones.stamp(JAW, (-1, 9 + gape))
    bones.stamp(CRANIUM, (0, -2))
    easel.lay(bones.finished(), "")
    return easel.picture


def boss_wings(beat: float) -> Picture:
    easel = Easel(124, 112)
    spread_wings(easel, (14, 2), 45, beat, ARMOUR[1:], 15)
    lift = 2 * cycle(beat + 0.3)
    for easel.side in (-1, 1):
        easel.tube([(16, 12, 7), (36, 18, 5), (33, 30 + lift, 5.5)], ARMOUR, "LINE")
        for reach in (-6, 0, 6):
            x, y = 32 + reach, 33 + lift - abs(reach) / 3
            easel.tube([(x, y, 2.4), (x + reach / 2, y + 7, 1.8), (x - 2, y + 12, 0.6)],
                       BONE, "LINE")
    return easel.finished()


def paint_boss_mouth(easel: Easel, gape: float) -> None:
    easel.polygon([(-17, 0), (-8, 4), (8, 4), (17, 0), (13, 12 + gape), (6, 15 + gape),
                   (-6, 15 + gape), (-13, 12 + gape)], "MAW", "LINE")
    if gape:
        for radius, role in zip((8, 6, 3.5), GHOST_FIRE):
            easel.ball(0, 13, radius, [role])
    for easel.side in (-1, 1):
        for x, top, length in ((2.5, 4, 5), (7, 3.5, 5), (12, 1.5, 10)):
            easel.polygon([(x - 2.4, top), (x + 2.4, top - 1), (x, top + length)], "BONE_LIGHT")
        for x in (0, 5):
            easel.polygon([(x - 2.2, 15 + gape), (x + 2.2, 15 + gape), (x, 10 + gape)], "BONE")
        easel.tube([(12, 15 + gape, 2.6), (19, 11 + gape, 2.2), (20, gape, 0.6)], BONE, "LINE")


def boss_head(spitting: bool, raging: bool) -> Picture:
    easel = Easel(96, 112)
    gape = 7 if spitting else 0
    glow = "RAGE" if raging else "GLARE"
    for easel.side in (-1, 1):
        for y, reach in ((-12, 36), (-3, 33), (7, 28)):
            easel.polygon([(16, y - 5), (reach, y - 3), (16, y + 8)], "BOSS_DARK", "LINE")
        easel.tube([(7, 19 + gape, 5), (10, 27 + gape, 3), (8, 34 + gape, 0.6)], ARMOUR)
        easel.tube([(13, -24, 8), (33, -24, 6.5), (41, -38, 4), (30, -51, 0.7)], BONE, "LINE")
        for x, y in ((27, -21), (32, -23), (36, -27), (38, -32)):
            easel.line((x, y), (x - 2, y - 3), "BONE_DARK")
        easel.tube([(7, -29, 3.5), (11, -37, 2.2), (9, -43, 0.6)], BONE, "LINE")
    easel.tube([(0, 20 + gape, 7), (0, 31 + gape, 4), (0, 41 + gape, 0.6)], ARMOUR, "LINE")
    easel.tube([(0, 3, 19), (0, 8 + gape, 16)], ARMOUR, "LINE")
    easel.tube([(-3, -12, 21), (3, -12, 21)], ARMOUR)
    paint_boss_mouth(easel, gape)
    for easel.side in (-1, 1):
        easel.tube([(21, -7, 3), (16, -3, 3.6), (8, -1, 2.6)], ARMOUR[1:], "BOSS_DEEP")
        easel.polygon([(4, -12), (20, -20), (18, -11), (12, -8), (6, -9)], glow, "LINE")
        pupil = 11 - 1.5 * easel.side
        easel.polygon([(pupil, -16), (pupil + 2, -16), (pupil + 2, -9), (pupil, -9)], "LINE")
        easel.tube([(3, -14, 2.6), (12, -19, 3.2), (24, -24, 1.2)], ARMOUR, "LINE")
    easel.tube([(0, -12, 2.4), (0, -2, 4.6)], ARMOUR[1:], "BOSS_DEEP")
    for easel.side in (-1, 1):
        easel.line((1.5, -0.5), (3.5, -1.5), "LINE")
    easel.polygon([(0, -31), (3.5, -25), (0, -19), (-3.5, -25)], glow, "LINE")
    return easel.finished()
