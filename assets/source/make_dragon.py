"""Writes sprites/dragon: every picture of the game Dragon."""
from typing import Callable

import dragon_fire as fire
import dragon_foes as foes
import dragon_hero as hero
import dragon_land as land
from dragon_paint import plot
from sheet import Picture, write_sheet


def poses(count: int, paint: Callable[[float], Picture]) -> list[Picture]:
    """`paint` is given each pose's share of the whole movement, from 0 up to 1."""
    return [paint(index / count) for index in range(count)]


def prefixed(picture: Picture) -> Picture:
    return plot(picture.width, picture.height,
                lambda x, y: picture.get(x, y) and "DRAGON_" + picture.get(x, y))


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


if __name__ == "__main__":
    write_sheet("dragon", {
        f"dragon_{key}": prefixed(art) if isinstance(art, Picture) else list(map(prefixed, art))
        for key, art in pictures().items()})
