#!/usr/bin/env python3
"""Plays the runner for ten minutes through `sim`. Usage: bot.py DINO_RUNNER [RUN OPTIONS]"""
import json
import subprocess
import sys
from typing import Any

HALF_JUMP_S = 0.3  # `dino-runner tuning` gives the airtime
DROP_S = 0.14  # from the top of a jump to the ground, with duck held


def choose(state: dict[str, Any], height: float) -> str:
    dino, speed = state["dino"], state["speed"]
    ahead = [it for it in state["obstacles"] if it["x"] + it["w"] > dino["x"]]
    to_jump = [it for it in ahead if it["y"] < height / 2]
    if dino["pose"] == "jump":
        # Hold for the full height. Once past, drop: late in a run the next jump cannot wait.
        room = to_jump[0]["x"] - (dino["x"] + dino["w"]) if to_jump else float("inf")
        if room > speed * (DROP_S if dino["vy"] < 0 else HALF_JUMP_S):
            return "duck"
        return "jump" if dino["vy"] > 0 else ""
    if not ahead:
        return ""
    if ahead[0] not in to_jump:  # even a high bird is in the way of a jump
        return "duck"
    # Be at the top of the jump when the middle of the next group passes ours.
    left = ahead[0]["x"]
    right = max(it["x"] + it["w"] for it in to_jump if it["x"] < left + 15)
    distance = (left + right) / 2 - (dino["x"] + dino["w"] / 2)
    return "jump" if distance <= speed * HALF_JUMP_S else ""


command = [sys.argv[1], "sim", *sys.argv[2:]]
with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as sim:
    assert sim.stdin and sim.stdout
    state = json.loads(sim.stdout.readline() or sys.exit(sim.wait()))
    standing_height = state["dino"]["h"]
    while not state["over"] and state["ms"] < 600_000:
        print(10, choose(state, standing_height), file=sim.stdin, flush=True)
        state = json.loads(sim.stdout.readline())
print("crashed" if state["over"] else "alive", "at", state["ms"], "ms with", state["score"])
