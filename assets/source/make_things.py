"""Writes the sheet of what the journey puts in the dino's way."""
import things_moving
import things_rewards
import things_standing
import things_terrain
from sheet import write_sheet
from things_paint import LANDS

if __name__ == "__main__":
    sprites = {**things_rewards.sprites(), **things_moving.meteorite_sprites()}
    for land in LANDS:
        for module in (things_standing, things_terrain, things_moving):
            sprites |= {f"{name}_{land.lower()}": art for name, art in module.sprites(land).items()}
    write_sheet("things", sprites)
