#!/usr/bin/env python3
"""Teaches a small neural network to play from nothing, by evolution.

In each generation many networks play the same few courses. Those that last longest are copied, with
random changes, to make the next. The winner then plays courses that it has never seen, and a plot
and a replay are saved. See docs/training.md.
"""
import argparse
from pathlib import Path

import dino_runner
import gymnasium
import numpy as np
from matplotlib.figure import Figure
from numpy.typing import NDArray
from tqdm import trange

Floats = NDArray[np.float32]

NETWORKS, PARENTS, COURSES, HIDDEN = 256, 16, 4, 8
STEP_S, TRAINING_S, TEST_S = 0.016, 120, 180
UNSEEN = 1_000_000  # training draws its seeds from below this


def play(envs: gymnasium.vector.VectorEnv[Floats, NDArray[np.intp], Floats], networks: Floats,
         seeds: list[int], seconds: float) -> Floats:
    """How long each network lasts on each course, up to `seconds`."""
    seen, _ = envs.reset(seed=seeds * len(networks))  # type: ignore[arg-type]
    count, inputs = len(networks), seen.shape[1]
    first, bias, second = np.split(networks, [inputs * HIDDEN, (inputs + 1) * HIDDEN], axis=1)
    first, second = first.reshape(count, HIDDEN, inputs), second.reshape(count, -1, HIDDEN)
    steps = np.zeros(len(seen), np.float32)
    for _ in range(round(seconds / STEP_S)):
        # Unlike @, einsum starts no threads, which cost far more than they give at this size.
        hidden = np.einsum("nci,nhi->nch", seen.reshape(count, -1, inputs), first) + bias[:, None]
        liking = np.einsum("nch,nah->nca", np.maximum(hidden, 0), second)
        seen, _, crashed, _, _ = envs.step(liking.argmax(axis=2).ravel())
        if crashed.all():
            break
        steps += np.logical_not(crashed)
    return steps.reshape(count, -1) * np.float32(STEP_S)


def plot(history: list[float], lasted: Floats, path: Path) -> None:
    figure = Figure(figsize=(10, 3.6), layout="constrained")
    learning, test = figure.subplots(1, 2)
    learning.plot(range(1, len(history) + 1), history)
    learning.set(title="Training", xlabel="generation", ylim=(0, TRAINING_S + 2),
                 ylabel=f"seconds that the best last, of {TRAINING_S}")
    times = np.arange(TEST_S)
    test.plot(times, 100 * (lasted[:, None] > times).mean(axis=0))
    test.axvline(60, color="grey", linestyle=":")
    test.set(title=f"{len(lasted)} unseen courses", xlabel="seconds", ylabel="% still running",
             xlim=(0, TEST_S), ylim=(0, 102))
    figure.savefig(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--generations", type=int, default=50)
    parser.add_argument("--mode", default="endless", choices=["endless", "classic", "journey"])
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, default=Path("trained"), help="a folder for results")
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)

    random = np.random.default_rng(options.seed)
    envs = dino_runner.DinoRunnerVectorEnv(NETWORKS * COURSES, mode=options.mode,
                                           autoreset_mode="Disabled")
    actions = gymnasium.spaces.flatdim(envs.single_action_space)
    shape = NETWORKS, HIDDEN * (len(envs.feature_names) + 1 + actions)
    networks, history = np.zeros(shape, np.float32), []
    for _ in (bar := trange(options.generations, unit="generation")):
        # A child changes a few weights or many, a little or a lot. The parents stay as they are.
        changes = random.standard_normal(shape) * 10 ** random.uniform(-1.5, 0, (NETWORKS, 1))
        changes *= random.random(shape) < random.uniform(0.02, 0.5, (NETWORKS, 1))
        networks[PARENTS:] += changes[PARENTS:]
        seeds = random.integers(UNSEEN, size=COURSES).tolist()
        lasted = play(envs, networks, seeds, TRAINING_S).mean(axis=1)
        parents = np.argsort(-lasted, kind="stable")[:PARENTS]
        networks = np.resize(networks[parents], shape)
        history.append(float(lasted[parents].mean()))
        bar.set_postfix_str(f"the best last {history[-1]:.0f} s")

    # The winner is the parent that does best on many more courses.
    seeds = random.integers(UNSEEN, size=envs.num_envs // PARENTS).tolist()
    network = networks[play(envs, networks[:PARENTS], seeds, TRAINING_S).mean(axis=1).argmax()]
    lasted = play(envs, network[None], list(range(UNSEEN, UNSEEN + envs.num_envs)), TEST_S)[0]
    print(f"Of {len(lasted)} unseen courses, it outlasts a minute on {(lasted > 60).mean():.0%}. "
          f"Its median is {np.median(lasted):.0f} s, of at most {TEST_S}.")
    plot(history, lasted, options.out / "training.png")
    np.save(options.out / "network.npy", network)
    envs.write_replay(int(lasted.argmax()), options.out / "best.replay")
    print(f"The plot is {options.out / 'training.png'}. "
          f"To watch: dino-runner replay {options.out / 'best.replay'}")


if __name__ == "__main__":
    main()
