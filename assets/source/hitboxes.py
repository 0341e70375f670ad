"""Works out the hitboxes of new obstacles from their pictures, and writes them into their rows.

Only a row that says HITBOXES_FROM_PICTURE is touched. From then on its hitboxes are plain numbers,
so neither a skin nor a redrawn picture can change how a stored run plays.
"""
import math
import re
import sys
from pathlib import Path
from typing import Mapping, Sequence

import numpy as np
import png
from numpy.typing import NDArray

from sheet import ASSETS

KINDS = ASSETS.parent / "src/games/runner/obstacle_kinds.def"
MARK = "HITBOXES_FROM_PICTURE"
MOST_BOXES = 8  # SHAPE_MAX_PARTS in include/dino/collision.h
MOST_CELLS = 64  # along a side; a larger picture is searched in cells of several pixels
LEAST_COVER = 0.6  # of what all frames share
LEAST_SHARED = 0.25  # of the fullest frame; the rest may be wings

Mask = NDArray[np.bool_]  # by row from the bottom, then by column
Box = tuple[int, int, int, int]  # x, y, w, h


def opaque(path: Path) -> Mask:
    """From the top row down. Pillow would miss a transparent colour at any depth but 8 bits."""
    _, _, rows, _ = png.Reader(bytes=path.read_bytes()).asRGBA8()
    return np.array([row[3::4] for row in rows]) >= 128


def frames_of(sprite: str, loose: Mapping[str, Sequence[Path]]) -> list[Mask]:
    """The frames of a loose picture, or of a sprite on one of the sheets."""
    name = sprite.removeprefix("SPRITE_").lower()
    if name in loose:
        return [np.flipud(opaque(path)) for path in loose[name]]
    for sheet in (ASSETS / "sprites").glob("*.png"):
        found = re.search(rf"\b{sprite}\[\d+\] = (.*?);", sheet.with_suffix(".c").read_text(), re.S)
        if found:
            cells = [map(int, cell) for cell in re.findall(r"(\d+), (\d+), (\d+), (\d+)", found[1])]
            whole = opaque(sheet)
            return [np.flipud(whole[y:y + h, x:x + w]) for x, y, w, h in cells]
    raise ValueError(f"there is no assets/pictures/{name}.png")


def best_box(solid: Mask, wanted: Mask) -> tuple[int, Box]:
    """The box of solid cells that holds the most wanted ones, and how many those are."""
    best = (0, (0, 0, 0, 0))
    for bottom in range(len(solid)):
        for top in range(bottom + 1, len(solid) + 1):
            columns = np.concatenate(([False], solid[bottom:top].all(axis=0), [False]))
            for left, right in np.flatnonzero(np.diff(columns)).reshape(-1, 2).tolist():
                gain = int(wanted[bottom:top, left:right].sum())
                if gain >= best[0]:
                    best = (gain, (left, bottom, right - left, top - bottom))
    return best


def find_boxes(frames: Sequence[Mask]) -> list[Box]:
    """Boxes inside the opaque pixels of every frame. Each adds as much as one box can."""
    if len({frame.shape for frame in frames}) > 1:
        raise ValueError("its frames differ in size")
    common = np.logical_and.reduce(frames)
    shared = common.sum() / max(1, *(int(frame.sum()) for frame in frames))
    if len(frames) > 1 and shared < LEAST_SHARED:
        raise ValueError(f"its frames share only {shared:.0%} of the fullest, and need"
                         f" {LEAST_SHARED:.0%}; draw the body in the same place in each")
    cell = math.ceil(max(common.shape) / MOST_CELLS)
    rows, columns = common.shape[0] // cell, common.shape[1] // cell
    solid = common[:rows * cell, :columns * cell].reshape(rows, cell, columns, cell).all((1, 3))
    wanted = solid.copy()
    boxes: list[Box] = []
    while len(boxes) < MOST_BOXES:
        gain, (x, y, w, h) = best_box(solid, wanted)
        if gain <= solid.sum() / 100:
            break
        wanted[y:y + h, x:x + w] = False
        boxes.append((x * cell, y * cell, w * cell, h * cell))

    cover = (solid.sum() - wanted.sum()) * cell * cell / max(int(common.sum()), 1)
    if cover <= LEAST_COVER:
        raise ValueError(f"hitboxes would cover only {cover:.0%} of it, and need {LEAST_COVER:.0%};"
                         " draw it more solid")
    return boxes


def as_c(frames: Sequence[Mask]) -> str:
    boxes = ["{%d, %d, %d, %d}" % box for box in find_boxes(frames)]
    lines = [", ".join(boxes[first:first + 4]) for first in range(0, len(boxes), 4)]
    height, width = frames[0].shape
    return f"HITBOXES({width}, {height}, " + ",\n              ".join(lines) + ")"


def fill_in(loose: Mapping[str, Sequence[Path]]) -> None:
    before = KINDS.read_bytes().decode()
    head, *rows = re.split(r"(?m)^(?=[ \t]*KIND\()", before)
    for index, row in enumerate(rows):
        sprite = re.search(r"\bSPRITE_\w+", row)
        if MARK not in row or not sprite:
            continue
        try:
            rows[index] = row.replace(MARK, as_c(frames_of(sprite[0], loose)))
        except ValueError as error:
            sys.exit(f"{KINDS.name}: {sprite[0]}: {error}")
        print(f"{KINDS.name}: {sprite[0]} has its hitboxes")
    after = head + "".join(rows)
    if after != before:
        KINDS.write_bytes(after.encode())
