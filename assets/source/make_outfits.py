"""Writes the sheet of the dino's looks: each pose again, in other colours and with something on.

An outfit only adds to the dino's pixels, so the hitboxes stay inside it. Its colours are its own,
written as "#rrggbb" in place of a role's name.
"""
from dataclasses import dataclass
from typing import Callable

from PIL import Image

import runner_dino
from sheet import ASSETS, Entry, Picture, pack, write_album

HEADROOM = 7  # rows above the plain dino's picture, for a hat
MARGIN = 2    # columns to its right
LINE = "#261428"
HEAD_BOTTOM = 10
ROLE_OF = runner_dino.LEGEND

# Given a pixel's letter and its place from the head's top left corner, a pattern gives a letter.
Pattern = Callable[[str, int, int], str]


@dataclass
class Outfit:
    colours: str  # letter=rrggbb, for the letters of runner_dino.LEGEND and any of its own
    hat: str      # drawn over the head
    hat_at: tuple[int, int]
    pattern: Pattern = lambda letter, x, y: letter


def is_head(x: int, y: int) -> bool:
    return x >= 0 and y <= HEAD_BOTTOM


def stripes(letter: str, x: int, y: int) -> str:
    on_back = letter in "gl" and (x < 4 or not is_head(x, y))
    return "d" if on_back and (x + y // 3) % 3 == 0 else letter


def stars(letter: str, x: int, y: int) -> str:
    return "y" if letter in "gd" and (x * 3 + y * 7) % 17 == 0 else letter


def skeleton(letter: str, x: int, y: int) -> str:
    if letter not in "gldb":
        return letter
    if is_head(x, y):
        return {"g": "w", "l": "w", "d": "m", "b": "m" if x % 2 else "w"}[letter]
    return "w" if letter in "gb" and x % 2 == 0 and y < 18 else "d" if letter == "b" else letter


def jacket(letter: str, x: int, y: int) -> str:
    covered = not is_head(x, y) and (0 <= x and y <= 18 or -9 <= x < 0 and y <= 9)
    return {"g": "h", "l": "H", "d": "m", "b": "H"}.get(letter, letter) if covered else letter


def space_suit(letter: str, x: int, y: int) -> str:
    return letter if is_head(x, y) else {"g": "H", "l": "H", "d": "m", "b": "h"}.get(letter, letter)


FACE = f"p=ff9d94 w=ffffff k={LINE[1:]}"
OUTFITS = {
    "ember": Outfit(
        "g=f0603a l=ff9a5c d=b8323c b=ffe08a s=ffd23d r=5a3a6e R=3e2850 h=ff8a2a H=fff2a0", """
        ...h......
        ..hh...h..
        h.hhh.hh..
        hhhshhhh..
        hhssshshh.
        .hsHHsshh.
        ..sHHHss..
        """, (1, -6)),
    "frost": Outfit(
        "g=8cccf4 l=d8f4ff d=5a90d4 b=ffffff s=e8fbff r=e8447c R=a82c64 h=e8447c H=ffffff", """
        .HH.........
        HHHH........
        .HHhhhhh....
        ..hhHhhHhh..
        .RhhhhhhhhR.
        .HHHHHHHHHHH
        .HHlHHlHHlHH
        """, (1, -5)),
    "jungle": Outfit(
        "g=b4d43c l=e4f078 d=4c8c3c b=fff6cc s=ff7a4c r=ff5c9c R=c03878 h=ff5c9c H=ffc4dc y=ffe04c",
        """
        ...hh....
        .hhHHhh..
        .hHyyHh..
        .hHyyHh..
        .hhHHhhdd
        ddlhh.dl.
        """, (0, -3), stripes),
    "midnight": Outfit(
        "g=8470e0 l=b4a4ff d=5848ac b=dcd8ff s=ffe680 r=ffd24c R=d09438 h=4058c8 H=6c88f0 y=fff2a8",
        """
        yy.hhh........
        yyhhHHh.......
        ....hyHh......
        ....hhhHh.....
        ...hhhhyHh....
        ...rrrrrrrr...
        hhhhhhhhHHHHHh
        """, (0, -6), stars),
    "bone": Outfit(
        "g=6a6284 l=8c84a8 d=4c4664 b=f4f0e0 s=f4f0e0 r=ff8a2a R=c85a20 m=c4bcb0", """
        .ww....ww.
        .wwwwwwww.
        ..mmmmmm..
        .wm....mw.
        """, (2, -4), skeleton),
    "gold": Outfit(
        "g=f8c43c l=fff0a0 d=cc8428 b=fffbe4 s=fff0a0 r=c42c54 R=841c48 h=ffdc50 H=4cc8f0 m=cc8428",
        """
        l...l...l
        h..hhh..h
        hh.hhh.hh
        hhhhhhhhh
        hrhhHhhrh
        mmmmmmmmm
        """, (3, -5)),
    "explorer": Outfit(
        "g=35c4b4 l=86e8cc d=238c9c b=fffbe4 s=ffb13d r=f2453d R=b5283f h=d8b470 H=f4e0a8 m=966c44",
        """
        .......h.......
        .....HHHHh.....
        ....HHHhhhh....
        ...HHhhhhhhh...
        ...mmmmmmmmm...
        .HHHHHHHHHHHHh.
        hh...........hh
        """, (0, -5), jacket),
    "astronaut": Outfit(
        "g=35c4b4 l=86e8cc d=238c9c b=fffbe4 s=c8d4e8 r=ff8a2a R=c85a20 h=5c94e8 H=f4f8ff m=a4b0cc "
        "c=b8ecfc", """
        ..r.................
        ..m.................
        ..m...HHHHHHHH......
        ..m.HHccccccccHH....
        ..HHccccccccwwccH...
        .HHcc.......cccwcH..
        .Hmc..........cccH..
        HHm..............cH.
        HHm...............H.
        Hhm...............H.
        Hhm...............H.
        HHm...............H.
        HHm...............H.
        .Hm..............cH.
        .Hmm...........ccH..
        ..Hmm.........ccH...
        ...mmmmmmmmmmmmm....
        """, (-1, -5), space_suit),
}


def head_corner(pose: Picture) -> tuple[int, int]:
    """The crown of the head is the highest light pixel."""
    x, y = next(point for point in pose.points() if pose.get(*point) == ROLE_OF["l"])
    return x - 5, y


def dressed(pose: Picture, outfit: Outfit) -> Picture:
    colours = {pair[0]: "#" + pair[2:] for pair in f"{FACE} {outfit.colours}".split()}
    letter_of = {role: letter for letter, role in ROLE_OF.items()}
    left, top = head_corner(pose)
    picture = Picture(pose.width + MARGIN, pose.height + HEADROOM)
    hat = Picture(picture.width, picture.height)
    for x, y in pose.points():
        if pose.get(x, y):
            letter = outfit.pattern(letter_of[pose.get(x, y)], x - left, y - top)
            picture.put(x, y + HEADROOM, colours[letter])
    hat.paste(Picture.parse(outfit.hat, colours), left + outfit.hat_at[0],
              top + HEADROOM + outfit.hat_at[1])
    whole = hat.outlined(LINE)
    whole.paste(picture, 0, 0)
    whole.paste(hat, 0, 0)
    return whole


def write(sprites: dict[str, list[Picture]]) -> None:
    sheet, places = pack([frame for frames in sprites.values() for frame in frames])
    image = Image.new("RGBA", (sheet.width, sheet.height))
    image.putdata([(*bytes.fromhex(colour[1:]), 255) if colour else (0, 0, 0, 0)
                   for row in sheet.rows for colour in row])
    image.save(ASSETS / "sprites" / "outfits.png", optimize=True)
    place = iter(places)
    write_album(
        "outfits", 'EMBED(png, "sprites/outfits.png");\n\n'
        "static const Sheet sheet = {{png_start, png_end}, NULL, 0, &OUTFITS_ALBUM};\n",
        [Entry(name, "PLAYER", ["{&sheet, %d, %d, %d, %d}" % (*next(place), each.width, each.height)
                                for each in frames], is_array=len(frames) > 1)
         for name, frames in sprites.items()])


if __name__ == "__main__":
    write({pose.replace("dino", name): [dressed(frame, outfit)
                                        for frame in ([art] if isinstance(art, Picture) else art)]
           for name, outfit in OUTFITS.items() for pose, art in runner_dino.sprites().items()})
