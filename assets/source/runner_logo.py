"""The words Dino Runner, in fat letters with a sunset fill."""
from runner_dino import LINE
from sheet import Picture

# Each cell becomes two by two pixels, and then the corners are rounded.
LETTERS = {
    "D": "#####. ##.### ##..## ##..## ##..## ##..## ##.### #####.",
    "R": "#####. ##..## ##..## ##..## #####. ##.##. ##..## ##..##",
    "i": "## .. ## ## ## ## ## ##",
    "n": "..... ..... ####. ##.## ##.## ##.## ##.## ##.##",
    "o": "..... ..... .###. ##.## ##.## ##.## ##.## .###.",
    "u": "..... ..... ##.## ##.## ##.## ##.## ##.## .####",
    "e": "..... ..... .###. ##.## ##### ##... ##.## .###.",
    "r": ".... .... ##.# #### ###. ##.. ##.. ##..",
    " ": ". . . . . . . .",
}


def doubled(cells: Picture) -> Picture:
    """Twice the size. Where both neighbours of a corner differ from its cell, it follows them."""
    picture = Picture(cells.width * 2, cells.height * 2)
    for x, y in picture.points():
        beside = cells.get(x // 2 + x % 2 * 2 - 1, y // 2)
        above = cells.get(x // 2, y // 2 + y % 2 * 2 - 1)
        diagonal = cells.get(x // 2 + x % 2 * 2 - 1, y // 2 + y % 2 * 2 - 1)
        own = cells.get(x // 2, y // 2)
        follows = beside == above and (not beside or not diagonal or bool(own))
        picture.put(x, y, beside if follows else own)
    return picture


def logo() -> Picture:
    face = Picture(124, 21)
    left = 1
    fills = ["LOGO_COOL"] * 5 + ["LOGO_WARM"] * 6
    for letter, fill in zip("Dino Runner", fills):
        shape = doubled(Picture.parse(LETTERS[letter], {"#": fill}))
        for x, y in shape.points():
            if shape.get(x, y):
                lit = not shape.get(x, y - 1) and y < 8
                face.put(left + x, y + 1, "LOGO_SHINE" if lit else fill + "_LOW" * (y > 10))
        left += shape.width + 1
    picture = Picture(left + 1, face.height - 1)
    rimmed = face.outlined(LINE)
    for x, y in rimmed.points():
        if rimmed.get(x, y):
            picture.put(x, y + 1, LINE)
            picture.put(x, y + 2, LINE)
    picture.paste(rimmed, 0, 0)
    return picture


def sprites() -> dict[str, Picture | list[Picture]]:
    return {"logo": logo()}
