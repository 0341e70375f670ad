#!/usr/bin/env python3
"""Plays the runner for a minute through `sim`. Usage: bot.py DINO_RUNNER [RUN OPTIONS]"""
import json
import subprocess
import sys
from typing import Any

HALF_JUMP_S = 0.3  # `dino-runner tuning` gives the airtime


def choose(state: dict[str, Any], height: float) -> str:
    dino = state["dino"]
    ahead = [it for it in state["obstacles"] if it["x"] + it["w"] > dino["x"] and it["y"] < height]
    if dino["pose"] == "jump":  # hold for the full height, then let go for the next press
        return "jump" if dino["vy"] > 0 else ""
    if not ahead:
        return ""
    if ahead[0]["y"] > height / 2:
        return "duck"
    # Be at the top of the jump when the middle of the next group passes ours.
    left = ahead[0]["x"]
    right = max(it["x"] + it["w"] for it in ahead if it["x"] < left + 15)
    distance = (left + right) / 2 - (dino["x"] + dino["w"] / 2)
    return "jump" if distance <= state["speed"] * HALF_JUMP_S else ""


command = [sys.argv[1], "sim", *sys.argv[2:]]
with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as sim:
    assert sim.stdin and sim.stdout
    state = json.loads(sim.stdout.readline() or sys.exit(sim.wait()))
    standing_height = state["dino"]["h"]
    while not state["over"] and state["ms"] < 60_000:
        print(10, choose(state, standing_height), file=sim.stdin, flush=True)
        state = json.loads(sim.stdout.readline())
print("crashed" if state["over"] else "alive", "at", state["ms"], "ms with", state["score"])
