"""Writes the application's icon: the dino against a sunset."""
import math

from PIL import Image

import runner_dino
from runner_air import disc
from sheet import ASSETS, Picture

# Each size is a whole multiple of the tile that it is drawn on, so that it stays crisp.
TILE_OF_SIZE = {16: 16, 32: 32, 48: 48, 64: 32, 128: 32, 256: 32}
SKY = ["SCARF", "LOGO_WARM_LOW", "DINO_SPIKE", "LOGO_WARM"]


def tile(size: int) -> Picture:
    picture = Picture(size, size)
    ground = size - (size - 27) // 2 - 3 if size > 27 else size
    for x, y in picture.points():
        picture.put(x, y, SKY[y * len(SKY) // ground] if y < ground else "SAND")
    if size > 27:
        sun = disc(size * 3 // 4, "SUN_RIM")
        picture.paste(sun, size // 8, ground - sun.height)
        picture.paste(runner_dino.running(0, "open"), (size - 25) // 2, ground - 24)
    else:  # there is room only for the head
        head = runner_dino.figure(19, 16, [(runner_dino.BODY, -6, 13),
                                           *runner_dino.head("open", 1, 2)])
        picture.paste(head, -2, 0)
    radius = size / 5
    for x, y in picture.points():
        dx, dy = (max(abs(at + 0.5 - size / 2) - size / 2 + radius, 0) for at in (x, y))
        if math.hypot(dx, dy) > radius:
            picture.put(x, y, "")
    return picture


if __name__ == "__main__":
    icons = [tile(tile_size).image().convert("RGBA").resize((size, size), Image.Resampling.NEAREST)
             for size, tile_size in TILE_OF_SIZE.items()]
    for icon in icons:
        icon.save(ASSETS / "icons" / f"dino-runner-{icon.width}.png")
    # Windows takes every size from one file.
    icons[-1].save(ASSETS / "icons" / "dino-runner.ico", sizes=[icon.size for icon in icons],
                   append_images=icons[:-1])
