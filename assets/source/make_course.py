"""Writes the sheet of what the journey puts in the dino's way."""
import course_moving
import course_rewards
import course_standing
import course_terrain
from course_paint import LANDS
from sheet import write_sheet

if __name__ == "__main__":
    sprites = {**course_rewards.sprites(), **course_moving.meteorite_sprites()}
    for land in LANDS:
        for module in (course_standing, course_terrain, course_moving):
            sprites |= {f"{name}_{land.lower()}": art for name, art in module.sprites(land).items()}
    write_sheet("course", sprites)
