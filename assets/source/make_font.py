"""Builds font/dino.ttf and the two tables beside it from the drawings in glyphs.txt.

That file is made of blocks: a line of characters, then their rows of pixels side by side. The first
row is the top of a capital, the seventh stands on the baseline, and two more may descend.
"""
import re
import unicodedata
from pathlib import Path
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.misc.timeTools import timestampSinceEpoch
from fontTools.pens.ttGlyphPen import TTGlyphPen

SOURCE = Path(__file__).resolve().parent
FONT = SOURCE.parent / "font"

# As dino/text.h has them. At size 16, one drawn pixel is one pixel of the screen.
ABOVE, HEIGHT, BELOW, MAX_ADVANCE = 2, 7, 2, 10
UNITS_PER_PIXEL, UNITS_PER_EM = 64, 1024

Rows = list[str]  # from the top of the accents downward

CYRILLIC_TWINS = dict(zip("АВЕКМНОРСТХ", "ABEKMHOPCTX"))
ACCENTED = "ÀÄÅÈÉÌÑÒÖÙÜЁЙ"
ACCENTS = {
    "\N{COMBINING GRAVE ACCENT}": ".#... ..#.. .....",
    "\N{COMBINING ACUTE ACCENT}": "...#. ..#.. .....",
    "\N{COMBINING TILDE}": ".##.# #..#. .....",
    "\N{COMBINING BREVE}": ".#.#. ..#..",
    "\N{COMBINING DIAERESIS}": ".#.#. .....",
    "\N{COMBINING RING ABOVE}": "..#.. .#.#. ..#..",
}


def read_drawings() -> dict[str, Rows]:
    drawings = {}
    for block in (SOURCE / "glyphs.txt").read_text(encoding="utf-8").split("\n\n"):
        for character, *rows in zip(*map(str.split, block.splitlines()), strict=True):
            drawings[character] = ["." * len(rows[0])] * ABOVE + rows
    return drawings


def with_accent(capital: Rows, accent: str) -> Rows:
    """Under an accent of three rows, the capital gives up the last row that it repeats."""
    mark, body = accent.split(), capital[ABOVE:ABOVE + HEIGHT]
    if len(mark) > ABOVE:
        del body[max(y for y in range(1, HEIGHT) if body[y] == body[y - 1])]
    width = len(body[0])
    return [row[(len(row) - width) // 2:][:width] for row in mark] + body


def typeface() -> dict[str, Rows]:
    glyphs = {" ": [".."], **read_drawings()}
    glyphs |= {cyrillic: glyphs[latin] for cyrillic, latin in CYRILLIC_TWINS.items()}
    for character in ACCENTED:
        capital, accent = list(unicodedata.normalize("NFD", character))
        glyphs[character] = with_accent(glyphs[capital], ACCENTS[accent])
    for character, rows in glyphs.items():
        if advance(rows) > MAX_ADVANCE or len(rows) > ABOVE + HEIGHT + BELOW:
            raise ValueError(f"{character} does not fit its cell")
    return dict(sorted(glyphs.items()))


def advance(rows: Rows) -> int:
    return len(rows[0]) + 1


def outline(rows: Rows) -> Any:
    """One clockwise rectangle for each run of pixels in a row."""
    pen = TTGlyphPen(None)
    for y, row in enumerate(rows):
        top = (ABOVE + HEIGHT - y) * UNITS_PER_PIXEL
        bottom = top - UNITS_PER_PIXEL
        for run in re.finditer("#+", row):
            left, right = (x * UNITS_PER_PIXEL for x in run.span())
            pen.moveTo((left, bottom))
            for corner in (left, top), (right, top), (right, bottom):
                pen.lineTo(corner)
            pen.closePath()
    return pen.glyph()


def write_ttf(glyphs: dict[str, Rows]) -> None:
    names = {ord(character): f"uni{ord(character):04X}" for character in glyphs}
    named = {".notdef": glyphs["?"], **dict(zip(names.values(), glyphs.values()))}
    ascent, descent = (ABOVE + HEIGHT) * UNITS_PER_PIXEL, BELOW * UNITS_PER_PIXEL

    builder = FontBuilder(UNITS_PER_EM)
    builder.setupGlyphOrder(list(named))
    builder.setupCharacterMap(names)
    builder.setupGlyf({name: outline(rows) for name, rows in named.items()})
    builder.setupHorizontalMetrics(
        {name: (advance(rows) * UNITS_PER_PIXEL, 0) for name, rows in named.items()})
    builder.setupHorizontalHeader(ascent=ascent, descent=-descent)
    builder.setupNameTable({"familyName": "Dino Runner", "styleName": "Regular"})
    builder.setupOS2(sTypoAscender=ascent, sTypoDescender=-descent, usWinAscent=ascent,
                     usWinDescent=descent, fsType=0)
    builder.setupPost(keepGlyphNames=False)
    # A fixed date keeps the bytes the same from one build to the next.
    builder.updateHead(created=timestampSinceEpoch(0), modified=timestampSinceEpoch(0))
    builder.font.recalcTimestamp = False
    builder.save(FONT / "dino.ttf")


def row_bits(rows: Rows) -> str:
    """A number for each row, with the leftmost pixel in its lowest bit."""
    return ", ".join(str(sum(1 << x for x, dot in enumerate(row) if dot == "#")) for row in rows)


def main() -> None:
    glyphs = typeface()
    write_ttf(glyphs)
    lines = ["/* Written by assets/source. Do not edit. GLYPH(codepoint, advance) */"]
    lines += [f"GLYPH(0x{ord(each):04x}, {advance(rows)})" for each, rows in glyphs.items()]
    (FONT / "glyphs.def").write_text("\n".join(lines) + "\n")
    lines = ["/* Written by assets/source. Do not edit. The rows of each glyph of glyphs.def. */"]
    lines += [f"{{{row_bits(rows)}}}," for rows in glyphs.values()]
    (FONT / "glyph_rows.def").write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
