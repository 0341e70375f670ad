"""The garden skin's sky, effects and title."""
import math
from random import Random

import runner_air
import runner_flight
from garden_figures import LINE, part
from garden_land import HEDGE, PETALS
from runner_air import disc
from runner_logo import LETTERS, doubled
from sheet import Picture

# By day, at dusk and at night, from the top down.
SKY = [("6cb0f0", "4c4488", "0e1430"), ("78bcf4", "62509c", "111a3a"),
       ("88c8f8", "7e5ca8", "152146"), ("9ad4fa", "a468b0", "1a2952"),
       ("aedefa", "cc78ac", "20325e"), ("c2e8fa", "ec8ca4", "273c6a"),
       ("d4f0f8", "fca49c", "2f4776"), ("e4f6f2", "ffbe9c", "395382"),
       ("f2fae8", "ffd8a4", "45608c")]
RECOLOURED = {"MOON": "fff2c0", "MOON_CRATER": "e8d49c", "MOON_DARK": "8098d040",
              "CLOUD": "fffffc", "CLOUD_MID": "eef4fe", "CLOUD_SHADE": "d0def4",
              "SCARF": "f478b0", "SCARF_SHADE": "c84c8c", "DINO_BELLY": "fffbe8",
              "DINO_SPIKE": "ffd85c", "RUNNER_LINE": LINE, "DINO_EYE": "fffffc", "DINO": "4cb84a"}
MORE_LETTERS = {
    "G": ".####. ##..## ##.... ##.### ##..## ##..## ##..## .####.",
    "C": ".####. ##..## ##.... ##.... ##.... ##.... ##..## .####.",
    "a": "..... ..... .###. ...## .#### ##.## ##.## .####",
    "d": "...## ...## .#### ##.## ##.## ##.## ##.## .####",
    "t": ".... .##. #### .##. .##. .##. .##. ..##",
}


def recoloured(picture: Picture) -> Picture:
    """The desert's shape, turned round."""
    result = picture.mirrored()
    result.rows = [[role and RECOLOURED[role] for role in row] for row in result.rows]
    return result


def sun() -> Picture:
    picture = Picture(22, 22)
    for x, y in picture.points():
        dx, dy = x - 10.5, y - 10.5
        if math.hypot(dx, dy) < 9.6 + 1.4 * math.cos(8 * math.atan2(dy, dx)):
            picture.put(x, y, "ffd860")
    picture.paste(disc(16, "ffec90"), 3, 3)
    picture.paste(disc(12, "fffad0"), 5, 5)
    return picture


def leaf_whirl(frame: int) -> Picture:
    """A whirl of leaves and petals, which hides where a wide window cuts obstacles off."""
    shape = runner_air.whirlwind(frame)
    picture = Picture(shape.width, shape.height)
    inks = {"DUST": "e8f8d8", "DUST_SHADE": "a8d898", "": ""}
    picture.rows = [[inks[role] for role in row] for row in shape.rows]
    random = Random(4)
    for y in range(2, 62, 3):
        angle = math.tau * (random.random() + frame / runner_air.WHIRL_FRAMES)
        x = 14 + (5 + 8 * (1 - y / 66) ** 1.7) * math.cos(angle)
        leaf = Picture.parse(".ll ll.", {"l": random.choice([HEDGE[0], HEDGE[0], *PETALS[1:3]])})
        picture.paste(leaf if math.sin(angle) > 0 else leaf.mirrored(), round(x), y)
    return picture


CLIPPINGS = ["........ ........ ........ ...h.e.. ..GhGh.. ...GG...",
             "........ ...h.... .G...e.. ..hG..G. .e..Gh.. ........",
             ".h...e.. G....... ...h...G ..G...h. e....... ........",
             "........ h.....e. ........ ..G....G ........ ........"]
FISH = "......... ...iii.b. ..iiiibb. .ikieibb. ..bbbb.b. ......... ........."
BURST = """
    ......e......
    .l....e....l.
    ..l..eye..l..
    ...leyyyel...
    ...eyeeeye...
    ..eyeeeeeye..
    eeyyeeeeeyyee
    ..eyeeeeeye..
    ...eyeeeye...
    ...leyyyel...
    ..l..eye..l..
    .l....e....l.
    ......e......
    """


def logo() -> Picture:
    face = Picture(111, 20)
    left = 2
    fills = [("8ce068", "4cb84a")] * 7 + [("ffbe5c", "f7862f")] * 3
    for letter, (upper, lower) in zip("Garden Cat", fills):
        shape = doubled(Picture.parse((LETTERS | MORE_LETTERS)[letter], {"#": upper}))
        for x, y in shape.points():
            if shape.get(x, y):
                top_edge = y < 8 and not shape.get(x, y - 1)
                face.put(left + x, y + 1, "fffbe8" if top_edge else lower if y > 10 else upper)
        left += shape.width + 1
    rimmed = face.outlined(LINE)
    picture = Picture(face.width, face.height)
    picture.rows[2:] = [[ink and LINE for ink in row] for row in rimmed.rows[:-2]]
    picture.paste(rimmed, 0, 0)
    return picture


def pictures() -> dict[str, Picture | list[Picture]]:
    clouds = runner_air.sprites()["cloud"]
    assert isinstance(clouds, list)
    return {
        "sun": sun(),
        "halo": [disc(30, "fffce0"), disc(42, "fffce0")],
        "moon": [recoloured(runner_air.moon(phase)) for phase in range(runner_air.MOON_PHASES)],
        "bright_star": part("..i.. ..e.. ieyei ..e.. ..i.."),
        "cloud": [recoloured(cloud) for cloud in clouds],
        "whirlwind": [leaf_whirl(frame) for frame in range(runner_air.WHIRL_FRAMES)],
        "dust": [part(drawing) for drawing in CLIPPINGS],
        "dizzy_star": part(FISH).outlined(LINE),
        "crash_burst": part(BURST),
        "parachute": [recoloured(runner_flight.parachute(each)) for each in runner_flight.CANOPIES],
        "air_ring": [recoloured(runner_flight.ring(frame))
                     for frame in range(runner_flight.RING_FRAMES)],
        "logo": logo(),
    }
