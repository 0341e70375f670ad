"""Pictures whose pixels are role names, and the sprite sheets that are written from them."""
import re
from pathlib import Path
from typing import Mapping, Sequence

from PIL import Image

ASSETS = Path(__file__).resolve().parent.parent
NOTICE = "/* Written by assets/source. Do not edit. */\n// clang-format off\n"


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

    def image(self) -> tuple[Image.Image, list[str]]:
        """An indexed image in the desert's day colours, and the role of each index."""
        roles = ["", *sorted({role for row in self.rows for role in row} - {""})]
        colours = day_colours()
        image = Image.new("P", (self.width, self.height))
        image.putdata([roles.index(role) for row in self.rows for role in row])
        image.putpalette(b"".join(colours[role] for role in roles))
        image.info["transparency"] = 0
        return image, roles


def day_colours() -> dict[str, bytes]:
    text = "".join(path.read_text() for path in (ASSETS / "palettes").glob("*.def"))
    found = re.findall(r"^ROLE\((\w+),\s*\w+,\s*0x(\w{6})", text, re.MULTILINE)
    return {"": bytes(3), **{name: bytes.fromhex(rgb) for name, rgb in found}}


def pack(pictures: Sequence[Picture]) -> tuple[Picture, dict[Picture, tuple[int, int]]]:
    """Lays pictures on shelves, tallest first. A pixel between them stops a GPU from bleeding."""
    width = max(256, *(picture.width for picture in pictures))
    places = {}
    x = y = bottom = 0
    for picture in sorted(dict.fromkeys(pictures), key=lambda each: -each.height):
        if x + picture.width > width:
            x, y = 0, bottom + 1
        places[picture] = (x, y)
        x, bottom = x + picture.width + 1, max(bottom, y + picture.height)
    sheet = Picture(width, bottom)
    for picture, place in places.items():
        sheet.paste(picture, *place)
    return sheet, places


def write_sheet(name: str, sprites: Mapping[str, Picture | Sequence[Picture]]) -> None:
    """Writes sprites/NAME.png, .c and .h. Key k becomes SPRITE_K, an array if it has frames."""
    frames = {key: [art] if isinstance(art, Picture) else art for key, art in sprites.items()}
    sheet, places = pack([picture for pictures in frames.values() for picture in pictures])
    image, roles = sheet.image()
    path = ASSETS / "sprites" / name
    image.save(path.with_suffix(".png"), bits=8)

    header = f'{NOTICE}#pragma once\n\n#include "dino/asset.h"\n\n'
    source = f'{NOTICE}#include "{name}.h"\n\nEMBED(png, "sprites/{name}.png");\n\n'
    source += "static const Role roles[] = {\n"
    source += "".join(f"    ROLE_{role or 'NONE'},\n" for role in roles)
    source += "};\nstatic const Sheet sheet = {{png_start, png_end}, COUNT_OF(roles), roles};\n\n"
    for key, pictures in frames.items():
        cells = [f"{{&sheet, {places[p][0]}, {places[p][1]}, {p.width}, {p.height}}}"
                 for p in pictures]
        declared, value = f"const Sprite SPRITE_{key.upper()}", cells[0]
        if not isinstance(sprites[key], Picture):
            declared += f"[{len(cells)}]"
            value = "{\n" + "".join(f"    {cell},\n" for cell in cells) + "}"
        header += f"extern {declared};\n"
        source += f"{declared} = {value};\n"
    path.with_suffix(".h").write_text(header)
    path.with_suffix(".c").write_text(source)
