"""Dino Runner for Gymnasium. Importing it registers "DinoRunner-v0".

    env = gymnasium.make("DinoRunner-v0", mode="classic", gravity=300)
    envs = gymnasium.make_vec("DinoRunner-v0", num_envs=1024)
"""
import gymnasium

from ._c import version
from .batch import DUCK, JUMP, NOTHING
from .env import DinoRunnerEnv
from .vector_env import DinoRunnerVectorEnv

__all__ = ["DUCK", "JUMP", "NOTHING", "DinoRunnerEnv", "DinoRunnerVectorEnv"]
__version__ = version

gymnasium.register(
    "DinoRunner-v0",
    entry_point="dino_runner:DinoRunnerEnv",
    vector_entry_point="dino_runner:DinoRunnerVectorEnv",
    max_episode_steps=37_500,  # ten minutes; a good agent would never end its episode
)
