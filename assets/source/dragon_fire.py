"""Fire, explosions, and the small things: gems, hearts and the shield."""
import math
import random

from dragon_paint import Easel, Ramp, cycle, pick, plot, turned
from sheet import Picture

FIRE = ("FIRE_DARK", "FIRE", "FIRE_LIGHT", "FIRE_CORE")
GHOST_FIRE = ("GHOST_DARK", "GHOST", "GHOST_LIGHT")
LEGEND = {"h": "HEART", "H": "HEART_DARK", "w": "EYE", "a": "ASH_DARK", "l": "SCALE_LIGHT",
          "m": "SCALE", "d": "SCALE_DARK"}

HEART = Picture.parse("""
    ...........
    ..hhh.hhh..
    .hwwhhhhhH.
    .hwhhhhhhH.
    .hhhhhhhHH.
    ..hhhhhHH..
    ...hhhHH...
    ....hHH....
    .....H.....
    ...........
""", LEGEND).outlined("LINE")

HEART_LOST = plot(HEART.width, HEART.height,
                  lambda x, y: HEART.get(x, y) and ("LINE" if HEART.get(x, y) == "LINE" else "ASH"))

GEM = Picture.parse("""
    ....llllll....
    ..lwwllllmmm..
    .lwwlllllmmmd.
    llwllllllmmmdd
    wwwwwwwlllllmm
    .llmllllmmddd.
    ..lmmlllmddd..
    ...lmlllmdd...
    ....lmlmdd....
    .....mlmd.....
    ......md......
""", LEGEND)


def flame(size: int, radius: float, length: float, degrees: float, beat: float,
          ramp: Ramp) -> Picture:
    """A ball of fire in the middle of a square, with tongues that stream toward `degrees`."""
    def role_at(x: int, y: int) -> str:
        along, across = turned((x + 0.5 - size / 2, y + 0.5 - size / 2), -degrees)
        tail = max(0.0, along / length)
        across = across / radius + 0.22 * tail * cycle(tail * 1.3 - beat)
        tongues = 0.72 + 0.28 * math.cos(across * 7.5) * (0.7 + 0.3 * cycle(beat + across * 0.4))
        heat = 1 - math.hypot(across, tail / tongues if along > 0 else along / radius)
        return pick(ramp, heat * radius ** 0.5 * 0.56) if heat > 0 else ""

    return plot(size, size, role_at)


def fireball(beat: float) -> Picture:
    whole = flame(38, 6.4, 18, 180, beat, FIRE)
    return plot(38, 14, lambda x, y: whole.get(x, y + 12))


def ember(strength: float) -> Picture:
    """A fireball that is burning out."""
    return flame(28, 3 + 3.4 * strength, 8 + 8 * strength, 180, strength, FIRE[:3])


def paint_star(easel: Easel, rays: int, degrees: float, reach: float, waist: float,
               role: str) -> None:
    easel.polygon([turned((waist if index % 2 else reach, 0), degrees + index * 180 / rays)
                   for index in range(2 * rays)], role)


def bolt(beat: float) -> Picture:
    easel = Easel(18, 18)
    paint_star(easel, 6, 60 * beat, 8.5, 4.2, "GHOST_DARK")
    easel.ball(0, 0, 4.8, ["GHOST"])
    easel.ball(0, 0, 3, ["GHOST_LIGHT"])
    return easel.finished()


def spark(age: float) -> Picture:
    easel = Easel(18, 18)
    for ray in range(7):
        degrees = ray * 51 + 12
        easel.line(turned((1 + 6 * age, 0), degrees), turned((5 + 3.5 * age, 0), degrees),
                   pick(FIRE[1:], 1 - age))
    return easel.picture


def explosion(size: int, age: float) -> Picture:
    """Puffs that fly apart, cool from white to ash and shrink, with sparks ahead of them."""
    easel = Easel(size, size)
    chance = random.Random(size)
    unit = size / 2
    spread = 1 - (1 - age) ** 3
    cooling = ("ASH_DARK", "ASH_DARK", "ASH", *FIRE, "FIRE_CORE")
    if age < 0.25:
        paint_star(easel, 8, 10, unit * (0.6 + 1.6 * age), unit * 0.26, "FIRE_LIGHT")
    for ring, count in ((0.56, 9), (0.26, 5), (0, 1)):
        for index in range(count):
            x, y = turned((unit * ring * (0.3 + 0.7 * spread) * chance.uniform(0.8, 1.15), 0),
                          (index + chance.uniform(-0.3, 0.3)) * 360 / count)
            life = chance.uniform(0.95, 1.15) - (0.56 - ring) * 0.6
            radius = unit * chance.uniform(0.24, 0.34) * min(0.7 + 2 * age, (life - age) * 2.2, 1)
            coolest = max(0, min(5, round(5.4 - ring * 2 - age * 5.6)))
            if radius > 0.8:
                easel.ball(x, y - age * age * unit * 0.14, radius, cooling[coolest:coolest + 3])
    for index in range(12):
        degrees, reach = index * 30 + chance.uniform(-12, 12), chance.uniform(0.75, 0.98) * unit
        if 0.2 < age < 0.85:
            easel.line(turned((reach * spread - 2 * (1 - age), 0), degrees),
                       turned((reach * spread, 0), degrees), pick(FIRE, 1.1 - age))
    return easel.picture


def gem(beat: float) -> Picture:
    easel = Easel(26, 26)
    for ray in range(8):
        degrees = (ray + beat) * 45
        easel.line(turned((10, 0), degrees), turned((11.5, 0), degrees), "SCALE_LIGHT")
    stone = Easel(26, 26)
    stone.stamp(GEM, (0, 1))
    easel.lay(stone.finished(), "")
    return easel.picture


def shield() -> Picture:
    def role_at(x: int, y: int) -> str:
        distance = math.hypot(x - 24.5, y - 24.5)
        glint = 20 < distance < 21.4 and x < 18 and y < 16
        return "EYE" if glint else "SCALE_LIGHT" if 23.4 < distance < 24.6 else ""

    return plot(50, 50, role_at)
