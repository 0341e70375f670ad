"""Pictures whose pixels are role names, and the sprite sheets that are written from them."""
import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Mapping, Sequence

from PIL import Image

ASSETS = Path(__file__).resolve().parent.parent
NOTICE = "/* Written by assets/source. Do not edit. */\n// clang-format off\n"
SUBJECTS = {"LIGHT": "LIGHT", "PLAYER": "PLAYER", "PLAYER_DETAIL": "PLAYER", "SHOT": "PLAYER",
            "ACCENT": "PLAYER", "TEXT": "PLAYER", "HAZARD": "HAZARD", "HAZARD_DETAIL": "HAZARD"}


class Picture:
    """A grid of role names from the top left. The empty name is transparent."""

    def __init__(self, width: int, height: int, role: str = "") -> None:
        self.width, self.height = width, height
        self.rows = [[role] * width for _ in range(height)]

    @classmethod
    def parse(cls, drawing: str, legend: Mapping[str, str]) -> "Picture":
        """Reads rows of letters, separated by white space. A dot is transparent."""
        lines = drawing.split()
        picture = cls(len(lines[0]), len(lines))
        for y, line in enumerate(lines):
            if len(line) != picture.width:
                raise ValueError(f"row {y} is {len(line)} wide, not {picture.width}: {line}")
            picture.rows[y] = ["" if letter == "." else legend[letter] for letter in line]
        return picture

    def get(self, x: int, y: int) -> str:
        return self.rows[y][x] if 0 <= x < self.width and 0 <= y < self.height else ""

    def put(self, x: int, y: int, role: str) -> None:
        if 0 <= x < self.width and 0 <= y < self.height:
            self.rows[y][x] = role

    def points(self) -> list[tuple[int, int]]:
        return [(x, y) for y in range(self.height) for x in range(self.width)]

    def paste(self, other: "Picture", left: int, top: int) -> None:
        for x, y in other.points():
            if other.get(x, y):
                self.put(left + x, top + y, other.get(x, y))

    def mirrored(self) -> "Picture":
        result = Picture(self.width, self.height)
        result.rows = [row[::-1] for row in self.rows]
        return result

    def outlined(self, role: str) -> "Picture":
        """A copy in which each transparent pixel that touches the figure takes `role`."""
        result = Picture(self.width, self.height)
        for x, y in self.points():
            touches = any(self.get(x + dx, y + dy) for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)))
            result.put(x, y, self.get(x, y) or (role if touches else ""))
        return result

    def swatches(self) -> dict[str, int]:
        """The desert's day colour of each role in use. The game tells roles apart by colour, so
        where two are alike, the second takes the nearest blue that is free."""
        colours: dict[str, int] = {}
        for role in sorted({role for row in self.rows for role in row} - {""}):
            near = (ROLES[role][1] ^ step for step in range(256))
            colours[role] = next(rgb for rgb in near if rgb not in colours.values())
        return colours

    def image(self) -> Image.Image:
        """An indexed image in the colours of swatches()."""
        colours = {"": 0, **self.swatches()}
        index = {role: place for place, role in enumerate(colours)}
        image = Image.new("P", (self.width, self.height))
        image.putdata([index[role] for row in self.rows for role in row])
        image.putpalette(b"".join(rgb.to_bytes(3, "big") for rgb in colours.values()))
        image.info["transparency"] = 0
        return image


def read_roles() -> dict[str, tuple[str, int]]:
    """The tone and the day colour of each role."""
    text = "".join(path.read_text() for path in (ASSETS / "palettes").glob("*.def"))
    found = re.findall(r"^ROLE\((\w+),\s*(\w+),\s*0x(\w{6})", text, re.MULTILINE)
    return {name: (tone, int(rgb, 16)) for name, tone, rgb in found}


ROLES = read_roles()


def subject_of(pictures: Sequence[Picture]) -> str:
    """What most of the pixels show, by the tones of their roles."""
    tones = [ROLES[role][0] for each in pictures for row in each.rows for role in row if role]
    subjects = Counter(SUBJECTS.get(tone, "SCENERY") for tone in tones if tone != "OUTLINE")
    return subjects.most_common(1)[0][0]


def pack(pictures: Sequence[Picture]) -> tuple[Picture, list[tuple[int, int]]]:
    """Lays pictures on shelves, tallest first, with a pixel between them.
    One that is given twice gets two places, since a skin may give it two looks."""
    width = max(256, *(picture.width for picture in pictures))
    places = [(0, 0)] * len(pictures)
    x = y = bottom = 0
    for index, picture in sorted(enumerate(pictures), key=lambda each: -each[1].height):
        if x + picture.width > width:
            x, y = 0, bottom + 1
        places[index] = (x, y)
        x, bottom = x + picture.width + 1, max(bottom, y + picture.height)
    sheet = Picture(width, bottom)
    for picture, place in zip(pictures, places):
        sheet.paste(picture, *place)
    return sheet, places


@dataclass
class Entry:
    """A picture of an album. Each cell is the C initialiser of one frame's Sprite."""
    name: str
    subject: str
    cells: list[str]
    is_array: bool = True


def write_album(name: str, sheets: str, entries: Sequence[Entry]) -> None:
    """Writes sprites/NAME.c and .h. `sheets` is the C that defines what the cells point to."""
    album = f"const Album {name.upper()}_ALBUM"
    header = f'{NOTICE}#pragma once\n\n#include "dino/asset.h"\n\nextern {album};\n\n'
    source = f'{NOTICE}#include "{name}.h"\n\n{sheets}\n'
    rows = ""
    for entry in entries:
        sprite = f"SPRITE_{entry.name.upper()}"
        declared, value = f"const Sprite {sprite}", entry.cells[0]
        if entry.is_array:
            declared += f"[{len(entry.cells)}]"
            value = "{\n" + "".join(f"    {cell},\n" for cell in entry.cells) + "}"
        header += f"extern {declared};\n"
        source += f"{declared} = {value};\n"
        frames = sprite if entry.is_array else f"&{sprite}"
        rows += f'    {{"{entry.name}", SUBJECT_{entry.subject}, {frames}, {len(entry.cells)}}},\n'
    if entries:
        source += f"\nstatic const Picture pictures[] = {{\n{rows}}};\n"
    source += f'{album} = {{"{name}", {"pictures" if entries else "NULL"}, {len(entries)}}};\n'
    folder = ASSETS / "sprites"
    (folder / f"{name}.h").write_text(header)
    (folder / f"{name}.c").write_text(source)

    names = sorted(path.stem for path in folder.glob("*.h"))
    includes = "".join(f'#include "{each}.h"\n' for each in names)
    albums = "".join(f"    &{each.upper()}_ALBUM,\n" for each in names)
    (folder / "albums.c").write_text(
        f"{NOTICE}{includes}\nconst Album *const ALBUMS[] = {{\n{albums}    NULL,\n}};\n")


def write_sheet(name: str, sprites: Mapping[str, Picture | Sequence[Picture]]) -> None:
    """Writes sprites/NAME.png, .c and .h. Key k becomes SPRITE_K, an array if it has frames."""
    frames = {key: [art] if isinstance(art, Picture) else art for key, art in sprites.items()}
    sheet, places = pack([picture for pictures in frames.values() for picture in pictures])
    sheet.image().save(ASSETS / "sprites" / f"{name}.png", bits=8)

    source = f'EMBED(png, "sprites/{name}.png");\n\nstatic const Swatch swatches[] = {{\n'
    for role, rgb in sheet.swatches().items():
        source += f"    {{0x{rgb:06x}, ROLE_{role}}},\n"
    source += '};\n_Static_assert(COUNT_OF(swatches) <= SWATCHES_MAX, "split the sheet");\n'
    source += ("static const Sheet sheet = {{png_start, png_end}, swatches, COUNT_OF(swatches), "
               f"&{name.upper()}_ALBUM}};\n")
    place = iter(places)
    write_album(name, source, [
        Entry(key, subject_of(pictures),
              ["{&sheet, %d, %d, %d, %d}" % (*next(place), p.width, p.height) for p in pictures],
              is_array=not isinstance(sprites[key], Picture))
        for key, pictures in frames.items()])
