"""Writes the sprite sheet of the runner's caves."""
import runner_caves
from sheet import write_sheet

if __name__ == "__main__":
    write_sheet("caves", runner_caves.sprites())
