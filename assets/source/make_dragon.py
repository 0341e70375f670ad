"""Writes every picture of the game Dragon: sprites/dragon, and a sheet for each later realm."""
from typing import Callable

import dragon_citadel
import dragon_coast
import dragon_fire as fire
import dragon_foes as foes
import dragon_glacier
import dragon_hero as hero
import dragon_land as land
from dragon_paint import plot
from sheet import Picture, write_sheet


def poses(count: int, paint: Callable[[float], Picture]) -> list[Picture]:
    """`paint` is given each pose's share of the whole movement, from 0 up to 1."""
    return [paint(index / count) for index in range(count)]


def prefixed(picture: Picture, prefix: str) -> Picture:
    return plot(picture.width, picture.height,
                lambda x, y: picture.get(x, y) and f"{prefix.upper()}_{picture.get(x, y)}")


def pictures() -> dict[str, Picture | list[Picture]]:
    return {
        "flying": hero.flying(),
        "breathing": hero.breathing(),
        "demon": poses(6, foes.demon),
        "bat": poses(6, foes.bat),
        "skull_lurking": poses(6, lambda beat: foes.skull(beat, darting=False)),
        "skull_darting": poses(6, lambda beat: foes.skull(beat, darting=True)),
        "boss_wings": poses(8, foes.boss_wings),
        "boss_calm": [foes.boss_head(spitting, raging=False) for spitting in (False, True)],
        "boss_raging": [foes.boss_head(spitting, raging=True) for spitting in (False, True)],
        "fireball": poses(6, fire.fireball),
        "ember": poses(3, fire.ember),
        "bolt": poses(4, fire.bolt),
        "spark": poses(4, fire.spark),
        "small_blast": poses(10, lambda age: fire.explosion(42, age)),
        "large_blast": poses(10, lambda age: fire.explosion(72, age)),
        "gem": poses(4, fire.gem),
        "shield": fire.shield(),
        "heart": fire.HEART,
        "heart_lost": fire.HEART_LOST,
        "sun": land.sun(),
        "smoke": land.smoke_ceiling(),
        "high_smoke": land.high_smoke(),
        "clouds": land.cloud_bars(),
        "ridge": land.far_ridge(),
        "volcanoes": land.volcanoes(),
        "plume": poses(6, land.plume),
        "crags": land.crags(),
        "lava": land.lava(),
        "rocks": land.rocks(),
        "veins": land.veins(),
    }


def write(name: str, album: dict[str, Picture | list[Picture]]) -> None:
    write_sheet(name, {
        f"{name}_{key}": prefixed(art, name) if isinstance(art, Picture)
        else [prefixed(pose, name) for pose in art] for key, art in album.items()})


if __name__ == "__main__":
    write("dragon", pictures())
    write("coast", dragon_coast.pictures())
    write("citadel", dragon_citadel.pictures())
    write("glacier", dragon_glacier.pictures())
