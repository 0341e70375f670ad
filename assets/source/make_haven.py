"""Writes the sprite sheet of the runner's haven."""
import runner_haven
from sheet import write_sheet

if __name__ == "__main__":
    write_sheet("haven", runner_haven.sprites())
