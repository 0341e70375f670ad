"""Writes the sprite sheet of the runner's volcano."""
import runner_volcano
from sheet import write_sheet

if __name__ == "__main__":
    write_sheet("volcano", runner_volcano.sprites())
