"""Steps a second through Python, on one core, beside the program that rules.c makes.

Actions are chosen beforehand, so no policy's time is counted.   usage: library.py RULES
"""
import statistics
import subprocess
import sys
import time
from typing import Any

import dino_runner
import gymnasium
import numpy as np
from numpy.typing import NDArray

Actions = NDArray[np.int64]
RUNS, STEPS, YARDSTICK_RUNS, ROUNDS = 1024, 3750, 64, 5


def make(runs: int = RUNS, **arguments: Any) -> Any:
    return gymnasium.make_vec("DinoRunner-v0", runs, **arguments)


def careful_actions() -> tuple[Actions, int]:
    """Those of a simple policy that jumps and ducks in time, and how often it crashes."""
    envs, actions, crashes = make(), [], 0
    seen, _ = envs.reset(seed=0)
    for _ in range(STEPS):
        see = dict(zip(envs.feature_names, seen.T, strict=True))
        middle = see["obstacle1_distance"] + see["obstacle1_width"] / 2
        arrives_s = (middle - 0.4) / see["speed"] / 10
        is_near, is_low = arrives_s < 0.29, see["obstacle1_bottom"] < 0.3
        jumps = np.where(see["in_air"], see["rise"] > 0, is_near & is_low & (arrives_s > 0))
        ducks = is_near & ~is_low
        actions.append(np.select([jumps, ducks], [dino_runner.JUMP, dino_runner.DUCK]))
        seen, _, crashed, _, _ = envs.step(actions[-1])
        crashes += crashed.sum()
    return np.array(actions), crashes


def speed(envs: Any, actions: Actions) -> float:
    envs.reset(seed=0)
    began = time.process_time()
    for each in actions:
        envs.step(each)
    return actions.size / (time.process_time() - began)


def yardstick(actions: Actions) -> float:
    by_run = actions.T[:YARDSTICK_RUNS].astype(np.uint8).tobytes()
    return float(subprocess.check_output([sys.argv[1], str(STEPS)], input=by_run))


def compare(title: str, actions: Actions) -> None:
    envs = make()
    rounds = [(speed(envs, actions), yardstick(actions)) for _ in range(ROUNDS)]
    ours, theirs = map(statistics.median, zip(*rounds, strict=True))
    print(f"{title:44} {ours:12,.0f} {theirs:12,.0f} {ours / theirs:6.1f}")


def main() -> None:
    print(f"{'steps a second':44} {'Python':>12} {'1.0.0 rules':>12} {'ratio':>6}")
    careful, crashes = careful_actions()
    random = np.random.default_rng(0).integers(3, size=(STEPS, RUNS))
    compare(f"a policy that lives ({crashes} crashes in {RUNS} min)", careful)
    compare("random actions", random)
    for title, envs, actions in [
        ("random, same-step autoreset", make(autoreset_mode="SameStep"), random),
        ("random, journey", make(mode="journey"), random[:400]),
        ("random, 64 runs of pixels", make(64, obs_type="pixels"), random[:100, :64]),
        ("random, gymnasium.make", gymnasium.wrappers.Autoreset(gymnasium.make("DinoRunner-v0")),
         random[:, :8].ravel()),
    ]:
        print(f"{title:44} {speed(envs, actions):12,.0f}")


if __name__ == "__main__":
    main()
