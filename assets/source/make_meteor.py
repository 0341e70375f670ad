"""Writes the sprite sheet of the runner's meteor."""
import runner_meteor
from sheet import write_sheet

if __name__ == "__main__":
    write_sheet("meteor", runner_meteor.sprites())
