"""Agents learn on it: Stable-Baselines3's PPO, and examples/train.py."""
import os
import re
import subprocess
import sys
from pathlib import Path

import dino_runner  # noqa: F401 (it registers the environment)
import torch
from stable_baselines3 import PPO
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.evaluation import evaluate_policy


def seconds_survived(model):
    envs = make_vec_env("DinoRunner-v0", 16, seed=1000, env_kwargs={"max_episode_steps": 3750})
    _, steps = evaluate_policy(model, envs, 32, return_episode_rewards=True)
    return sum(steps) / len(steps) * 0.016


def test_ppo_learns():
    torch.set_num_threads(1)
    model = PPO("MlpPolicy", make_vec_env("DinoRunner-v0", 64, seed=0), n_steps=128,
                batch_size=1024, n_epochs=4, learning_rate=2e-3, seed=0)
    before = seconds_survived(model)
    after = seconds_survived(model.learn(800_000))
    print(f"PPO: {before:.1f} s before, {after:.1f} s after")
    assert after > 3 * before


def test_the_example_outlasts_a_minute_on_most_unseen_seeds(tmp_path):
    script = Path(__file__).parents[2] / "examples" / "train.py"
    said = subprocess.check_output([sys.executable, script, "--out", tmp_path], text=True)
    assert int(re.search(r"a minute on (\d+)%", said)[1]) > 50
    assert (tmp_path / "training.png").read_bytes().startswith(b"\x89PNG")
    subprocess.run([os.environ["DINO_RUNNER"], "verify", tmp_path / "best.replay"], check=True)
