"""The dragon: nine wing poses in eight directions, and in three slopes while it breathes."""
import math

from dragon_paint import Easel, Point, cycle, plot
from sheet import Picture

SIZE = 50
POSES = 9
SCALES = ("SCALE_DARK", "SCALE", "SCALE_LIGHT")
LEGEND = {"d": "SCALE_DARK", "m": "SCALE", "l": "SCALE_LIGHT", "b": "BELLY", "B": "BELLY_DARK",
          "w": "EYE", "k": "LINE", "f": "WING_DARK", "r": "MAW", "t": "HEART"}

HEAD = Picture.parse("""
    bb...B..........
    .bbb.BB.........
    ..Bbbb.BB.......
    ...BBlllll......
    f..mlllllll.....
    fffmmmkkkmll.ll.
    .ffmmmwwkkmlllll
    ffdmmmwwkmmmmmkm
    .fdmmmmmmmmmmmmm
    ...dmkmmmmmmmmmd
    ...ddmkkkwkkwkk.
    ....dBbbbbbbbb..
    ......BBBBB.....
""", LEGEND)

HEAD_BREATHING = Picture.parse("""
    bb...B..........
    .bbb.BB.........
    ..Bbbb.BB.......
    ...BBlllll...ll.
    f..mlkklllllllll
    fffmmmwkkmmmmmkm
    .ffmmmwwkmmmmmmm
    ffdmmmmmmmmmmmmd
    .fdmmmmrrrwrrw..
    ...dmmrrrrrr....
    ...ddmrrtttr....
    ....dBbbrrttw...
    ......BBbbbbbb..
""", LEGEND)

HEAD_RISING = Picture.parse("""
    ...........lll..
    ..........llkmm.
    .........lllmmmk
    .....llllllmmmkb
    BB..lllkklmmmwbb
    .BBllkkwkmmmkbb.
    ...llmwwkmmwbb..
    bbbbmmwwmmkbbB..
    .BBBmmmmmkbbB...
    ...mmmmkkbBB....
    .fffdmmmmBB.....
    ...ffddddB......
    ..ff.f..........
""", LEGEND)


def quarter_turned(picture: Picture) -> Picture:
    """Anticlockwise."""
    return plot(picture.height, picture.width, lambda x, y: picture.get(picture.width - 1 - y, x))


def clockwise(picture: Picture) -> Picture:
    return quarter_turned(picture.mirrored()).mirrored()


def wing_bones(beat: float, nearness: int) -> list[Point]:
    """A wing seen from the side and a little from above. Its tip trails behind its arm."""
    def seen(forward: float, outward: float) -> Point:
        lift = math.radians(18 + 62 * cycle(beat + 0.25 - outward * 0.004))
        rise = math.sin(lift) - 0.32 * nearness * math.cos(lift)
        return forward - 2 - (nearness - 1) * 1.5, -1 - outward * rise

    return [seen(0, 0), seen(2, 10), seen(-4, 20), seen(-11, 16), seen(-13, 9), seen(-6, 0)]


def paint_body(easel: Easel, beat: float) -> None:
    wag = 1.6 * cycle(beat)
    tip = (-18, -wag)
    easel.polygon([(-23, tip[1] - 2), (-16, tip[1] - 3), (-18.5, tip[1] + 3)], "WING_DARK")
    for x, y in ((-12, 3 + wag / 2), (-8, 1), (3, -2)):
        easel.polygon([(x - 2, y + 2), (x - 2, y - 3), (x + 2, y + 1)], "WING_DARK")
    easel.tube([(4, 4, 1.4), (8, 7.5, 1.2), (10, 6, 1.2)], SCALES[:2])
    easel.line((11, 6), (11, 7), "BELLY")
    easel.tube([(*tip, 1), (-14, 6 + wag, 1.8), (-6, 4, 3.4)], SCALES)
    easel.tube([(-7, 4, 3.2), (-1, 4.5, 6.6), (5, 2, 4.4), (6, -3, 3)], SCALES,
               belly=("BELLY", "BELLY", "BELLY_DARK"))
    easel.tube([(-6, 6, 2.9), (-5, 10, 1.7), (-8, 11 + wag / 3, 1.2)], SCALES, "SCALE_DARK")
    easel.line((-9, 12 + wag / 3), (-7, 12 + wag / 3), "BELLY")


def pose(degrees: float, head: Picture, beat: float) -> Picture:
    easel = Easel(SIZE, SIZE, degrees)
    easel.wing(wing_bones(beat, -1), ["WING_DARK"], ["WING_DARK", "SCALE_DARK", "SCALE_DARK"], 1.1)
    paint_body(easel, beat)
    near = Easel(SIZE, SIZE, degrees)
    near.wing(wing_bones(beat, 1), ["WING"], ["WING_DARK", "SCALE", "SCALE_LIGHT"], 1.3)
    easel.lay(near.picture, "LINE")
    easel.stamp(head, (9, -5))
    return easel.finished()


def flap(degrees: float, head: Picture) -> list[Picture]:
    return [pose(degrees, head, index / POSES) for index in range(POSES)]


def flying() -> list[Picture]:
    """In the order of Facing: right first, then anticlockwise."""
    right, rising, diving = flap(0, HEAD), flap(45, HEAD_RISING), flap(-45, clockwise(HEAD_RISING))
    up, down = flap(90, quarter_turned(HEAD)), flap(-90, clockwise(HEAD))
    leftward = [picture.mirrored() for picture in rising + right + diving]
    return right + rising + up + leftward + down + diving


def breathing() -> list[Picture]:
    """Level, rising and diving, with the head to the right."""
    return [picture for degrees in (0, 24, -24) for picture in flap(degrees, HEAD_BREATHING)]
