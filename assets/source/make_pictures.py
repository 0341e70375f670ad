"""Makes a sprite of each PNG in assets/pictures, as the README there describes."""
import re
import sys
from pathlib import Path

from PIL import Image

import hitboxes
from sheet import ASSETS, Entry, write_album

SIDE_MAX = 4096  # PNG_SIDE_MAX in src/platform/png.h


def loose_pictures() -> dict[str, list[Path]]:
    """The files of each picture, in the order of their frames."""
    found = []
    for path in (ASSETS / "pictures").glob("[!.]*.[pP][nN][gG]"):
        stem = re.sub("[- ]", "_", path.stem.lower())
        match = re.fullmatch(r"([a-z][a-z0-9_]*?)(?:_?(\d+))?", stem)
        if not match:
            sys.exit(f"{path}: name it with letters, digits and _, as in rock.png or bat_2.png")
        found.append((match[1], int(match[2] or 0), path))
    pictures: dict[str, list[Path]] = {}
    for name, _, path in sorted(found):
        pictures.setdefault(name, []).append(path)
    return pictures


def size_of(path: Path) -> tuple[int, int]:
    try:
        with Image.open(path, formats=["PNG"]) as image:
            if max(image.size) > SIDE_MAX:
                sys.exit(f"{path}: the picture is larger than {SIDE_MAX} pixels a side")
            image.load()
            return image.width, image.height
    except OSError as error:
        sys.exit(f"{path}: cannot read it as a PNG file: {error}")


def main() -> None:
    taken = "".join(path.read_text() for path in (ASSETS / "sprites").glob("*.h")
                    if path.stem != "pictures")
    sheets = ""
    entries = []
    for name, paths in loose_pictures().items():
        if re.search(rf"\bSPRITE_{name.upper()}\b", taken):
            sys.exit(f"{paths[0]}: the game has a picture called {name}; choose another name")
        cells = []
        for frame, path in enumerate(paths):
            png = f"{name}_{frame}_png"
            sheets += (f'EMBED({png}, "pictures/{path.name}");\nstatic const Sheet {png} = '
                       f"{{.png = {{{png}_start, {png}_end}}, .album = &PICTURES_ALBUM}};\n")
            cells.append("{&%s, 0, 0, %d, %d}" % (png, *size_of(path)))
        entries.append(Entry(name, "HAZARD", cells))
    write_album("pictures", sheets, entries)
    hitboxes.fill_in(loose_pictures())


if __name__ == "__main__":
    main()
