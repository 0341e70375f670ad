"""Dragon's third realm: the demon king's castle, over a dead marsh, in an eclipse."""
import math
import random

from dragon_air import block, clouds, stars, streaks
from dragon_land import roughness
from dragon_paint import Easel, plot
from sheet import Picture


def eclipse() -> Picture:
    rays = roughness(360, 44, 7)

    def role_at(x: int, y: int) -> str:
        beyond = math.hypot(x - 47.5, y - 47.5) - 25
        ray = 1 + rays(math.degrees(math.atan2(y - 47.5, x - 47.5)) % 360)
        for role, reach in (("SHADOW", 0), ("CORONA_LIGHT", 1.6), ("CORONA", 3.5 + 2.2 * ray),
                            ("CORONA_DIM", 8 + 6 * ray)):
            if beyond < reach:
                return role
        return ""

    return plot(96, 96, role_at)


def hills() -> Picture:
    broad, fine = roughness(460, 11, 12), roughness(460, 80, 6)
    return plot(460, 52, lambda x, y: "HAZE" if y > 19 + 16 * broad(x) + 1.5 * fine(x) else "")


def paint_masonry(picture: Picture, left: int, top: int, width: int, bottom: int) -> None:
    """A wall with battlements, lit from the left."""
    for y in range(top - 3, bottom):
        for dx in range(width):
            if y < top and dx % 5 > 2:
                continue
            role = "STONE_LIGHT" if dx < 3 or y <= top - 3 else "STONE"
            joint = y % 4 == 0 and (dx * 5 + y * 7) // 17 % 4 == 0
            if dx > width * 0.72 and width < 30 or y == top + 3 or joint:
                role = "STONE_DARK"
            picture.put(left + dx, y, role)


def paint_window(picture: Picture, x: int, y: int, tall: int) -> None:
    block(picture, x - 1, y + 1, 3, tall, "STONE_DARK")
    block(picture, x, y, 1, tall, "WINDOW")
    block(picture, x - 1, y + 2, 3 * (tall > 4), tall - 2, "WINDOW")


def paint_tower(picture: Picture, middle: int, half: int, top: int, spire: int) -> None:
    paint_masonry(picture, middle - half, top + 4, 2 * half + 1, picture.height - 30)
    paint_masonry(picture, middle - half - 2, top, 2 * half + 5, top + 5)
    for drop in range(spire):
        reach = round((half + 3) * (drop / spire) ** 1.4)
        for dx in range(-reach, reach + 1):
            role = "ROOF_LIGHT" if dx < -reach / 4 else "ROOF"
            picture.put(middle + dx, top - spire + drop, role)
    if spire:
        block(picture, middle, top - spire - 6, 1, 6, "STONE_DARK")
        for row, (start, length) in enumerate(((1, 4), (1, 8), (4, 3))):
            block(picture, middle + start, top - spire - 6 + row, length, 1, "ROOF_LIGHT")
    for index, y in enumerate(range(top + 10, picture.height - 56, 15)):
        paint_window(picture, middle - index % 2 * 2, y, 6 if half > 6 else 4)


def paint_crag(picture: Picture, middle: int, half: int, height: int) -> None:
    side, gully = roughness(200, 36, middle), roughness(200, 40, half)
    for drop in range(height):
        reach = half + drop * 0.35 + drop * drop * 0.012
        for dx in range(round(-reach + 3 * side(drop)), round(reach + 3 * side(drop + 90))):
            light = gully(dx / reach * half + 2 * side(drop * 2)) - dx / reach * 0.7 - drop / height
            if drop > 2 + 3 * side(dx * 1.5):
                picture.put(middle + dx, picture.height - height + drop, "STONE_LIGHT"
                            if light > 0.35 else "STONE" if light > -0.5 else "STONE_DARK")


def paint_viaduct(picture: Picture) -> None:
    """It joins the crags, round the strip, and has fallen in at one place."""
    deck, rubble = picture.height - 42, roughness(100, 30, 2)
    for x, y in picture.points():
        arch = math.hypot(x % 20 - 9.5, max(0, deck + 14 - y)) < 7
        fallen = abs(x - 530) < 24 - (y - deck) * 0.4 + 5 * rubble(y * 2 + x)
        if (y >= deck or y == deck - 1 and x % 4 < 2) and not arch and not fallen:
            picture.put(x, y, "HAZE" if y == deck + 2 else "BRIDGE")


def castle() -> Picture:
    picture = Picture(620, 150)
    paint_viaduct(picture)
    for middle, half, top, spire in ((150, 9, 36, 29), (127, 5, 56, 20), (174, 6, 50, 22)):
        paint_tower(picture, middle, half, top, spire)
    paint_masonry(picture, 120, 76, 63, 120)
    for x in range(130, 180, 10):
        paint_window(picture, x, 83, 6)
    paint_masonry(picture, 98, 97, 108, 120)
    for middle, half, top, spire in ((100, 6, 80, 17), (203, 7, 76, 0), (400, 7, 70, 24),
                                     (420, 4, 92, 0)):
        paint_tower(picture, middle, half, top, spire)
    for x, y in picture.points():  # the gate, behind its portcullis
        if y < 118 and math.hypot(x - 151, max(0, 108 - y)) < 5.5:
            picture.put(x, y, "WINDOW" if x % 2 and y % 4 else "STONE_DARK")
    paint_crag(picture, 151, 60, 38)
    paint_crag(picture, 406, 21, 40)
    return picture


def dead_tree(tall: int, chance: random.Random) -> Picture:
    easel = Easel(70, 64)

    def branch(x: float, y: float, angle: float, length: float, radius: float) -> None:
        end = x + length * math.sin(angle), y - length * math.cos(angle)
        if radius < 0.8:
            easel.line((x, y), end, "TREE")
        else:
            bend = chance.uniform(-3, 3)
            easel.tube([(x, y, radius), ((x + end[0]) / 2 + bend, (y + end[1]) / 2, radius * 0.7),
                        (*end, max(0.75, radius * 0.62))], ["TREE"])
        for turn in (-1, 1) if length > 5 else ():
            branch(*end, angle * 0.8 + turn * chance.uniform(0.3, 0.85),
                   length * chance.uniform(0.55, 0.8), radius * 0.58)

    branch(0, 32, chance.uniform(-0.25, 0.25), tall * 0.4, tall / 14)
    return easel.picture


def woods() -> Picture:
    picture = Picture(540, 64)
    chance = random.Random(8)
    for left, tall in ((0, 44), (36, 26), (120, 54), (200, 30), (236, 40), (330, 24), (380, 50),
                       (420, 34), (470, 22)):
        picture.paste(dead_tree(tall, chance), left, -3)
    bank = roughness(540, 44, 1)
    for x in range(540):
        top = round(58 + 2.5 * bank(x)) - (chance.randint(2, 5) if chance.random() < 0.16 else 0)
        block(picture, x, top, 1, 64 - top, "TREE")
    return picture


def bricks(x: int, y: int) -> str:
    return "WALL_DARK" if y % 5 == 0 or (x + y // 5 * 6) % 12 == 0 else "WALL"


def rampart() -> Picture:
    """A wall whose battlements have crumbled in places."""
    wear = roughness(576, 14, 4)

    def role_at(x: int, y: int) -> str:
        stone = x // 6 * 6
        top = 11 if stone % 24 >= 12 else 4
        top = max(top, round(wear(stone) * 4) * 5 + 1) if wear(stone) > 0.25 else top
        return "" if y < top else "WALL_LIGHT" if y == top else bricks(x, y)

    return plot(576, 26, role_at)


def footing() -> Picture:
    """Patches of brick in the dark, for windows that show below the field."""
    patch = roughness(288, 9, 3)
    return plot(288, 20, lambda x, y: bricks(x, y)
                if patch((x + y // 5 * 6) // 12 * 12) > abs(y // 5 - 1.5) * 0.3 else "")


def pictures() -> dict[str, Picture | list[Picture]]:
    return {
        "stars": stars(2),
        "eclipse": eclipse(),
        "clouds": clouds(560, 84, ((60, 26, 66), (250, 80, 54), (420, 50, 72), (150, 62, 26)), 6),
        "hills": hills(),
        "castle": castle(),
        "woods": woods(),
        "marsh": streaks(360, 26, "MARSH", (("TREE", 40), ("MARSH_LIGHT", 36))),
        "rampart": rampart(),
        "footing": footing(),
    }
