"""Writes the runner's sprite sheet."""
import runner_air
import runner_dino
import runner_flight
import runner_land
import runner_logo
import runner_obstacles
from sheet import write_sheet

if __name__ == "__main__":
    write_sheet("runner", {**runner_dino.sprites(), **runner_obstacles.sprites(),
                           **runner_land.sprites(), **runner_air.sprites(),
                           **runner_flight.sprites(), **runner_logo.sprites()})
