"""What shows an air jump and a glide. Both are drawn beside the dino, and suit any skin."""
import math

from runner_dino import LINE
from sheet import Picture

LEGEND = {"r": "SCARF", "R": "SCARF_SHADE", "c": "DINO_BELLY", "C": "DINO_SPIKE"}
CANOPIES = ["""
    .............................
    ..........rrcccccrr..........
    .......crrrrcccccrrrrc.......
    .....cccrrrcccccccrrrccc.....
    ....cccrrrrcccccccrrrrccc....
    ...cccrrrrrcccccccrrrrrccc...
    ..ccccrrrrcccccccccrrrrcccc..
    ..cccrrrrrcccccccccrrrrrccc..
    .cCCCrRRRrccCCCCCccrRRRrCCCc.
    .CC..RR..RCC.....CCR..RR..CC.
    .............................
    """, """
    .............................
    ...........rcccccr...........
    ........rrrrcccccrrrr........
    .....cccrrrcccccccrrrccc.....
    ...ccccrrrrcccccccrrrrcccc...
    ..ccccrrrrrcccccccrrrrrcccc..
    .cccccrrrrcccccccccrrrrccccc.
    .cCCCrRRRrccCCCCCccrRRRrCCCc.
    .CC..RR..RCC.....CCR..RR..CC.
    .............................
    .............................
    """]
RING_FRAMES = 5


def parachute(drawing: str) -> Picture:
    """The cords meet at the bottom, behind the dino's scarf."""
    canopy = Picture.parse(drawing, LEGEND).outlined(LINE)
    picture = Picture(canopy.width, 31)
    for start in (2, 10, 18, 26):
        for y in range(8, picture.height):
            picture.put(round(start + (14 - start) * (y - 8) / 22), y, LINE)
    picture.paste(canopy, 0, 0)
    return picture


def ring(frame: int) -> Picture:
    """A ring of air, seen from a little above, that spreads, thins and breaks up."""
    picture = Picture(37, 13)
    across, down = (7, 11, 14, 16, 17)[frame], (2.6, 3.6, 4.4, 4.9, 5.2)[frame]
    hole = (0, 0.55, 0.72, 0.8, 0.82)[frame]
    gaps = (0, 0, 0, 0.3, 0.6)[frame]
    for x, y in picture.points():
        dx, dy = (x - 18) / across, (y - 6) / down
        dash = (math.atan2(dy, abs(dx)) / math.tau * 8 + 0.5 + gaps / 2) % 1
        if hole <= math.hypot(dx, dy) < 1 and dash >= gaps:
            picture.put(x, y, "DINO_EYE")
    return picture.outlined("DINO")


def sprites() -> dict[str, Picture | list[Picture]]:
    return {"parachute": [parachute(drawing) for drawing in CANOPIES],
            "air_ring": [ring(frame) for frame in range(RING_FRAMES)]}
