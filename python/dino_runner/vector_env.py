"""Many runs, as a gymnasium.vector.VectorEnv that takes one C call a step."""
from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from .batch import Array, Batch, Path, Settings, checked_seed
from .env import METADATA

Info = dict[str, Any]


class DinoRunnerVectorEnv(VectorEnv[Array, Array, Array]):
    """Gives what a SyncVectorEnv of DinoRunnerEnv would, and takes the same keyword arguments."""

    metadata = METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(self, num_envs: int = 1, max_episode_steps: int | None = None,
                 autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
                 **arguments: Any) -> None:
        settings, autoreset = Settings.of(arguments), AutoresetMode(autoreset_mode)
        limit = None if max_episode_steps == -1 else max_episode_steps  # as gymnasium.make() has it
        self._batch = Batch(settings, num_envs, limit, autoreset)
        self.metadata = METADATA | {"render_fps": 1000 / settings.step_ms,
                                    "autoreset_mode": autoreset}
        self.render_mode = settings.render_mode
        self.num_envs = self._batch.runs
        self.single_action_space = self._batch.action_space
        self.single_observation_space = self._batch.observation_space
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.feature_names = self._batch.feature_names
        self._everyone = np.ones(self.num_envs, bool)

    def _seeds(self, seed: int | Sequence[int | None] | Array | None) -> list[int | None]:
        if isinstance(seed, Sequence | np.ndarray):
            if len(seed) != self.num_envs:
                raise ValueError(f"seed: there are {len(seed)}; there must be {self.num_envs}")
            return [checked_seed(each) for each in seed]
        first = checked_seed(seed)
        return [None if first is None else checked_seed(first + i) for i in range(self.num_envs)]

    def reset(self, *, seed: int | Sequence[int | None] | Array | None = None,
              options: dict[str, Any] | None = None) -> tuple[Array, Info]:
        """One seed counts up through the runs. options["reset_mask"] resets only some."""
        seeds = self._seeds(seed)
        mask = np.array((options or {}).get("reset_mask", self._everyone))
        if mask.shape != (self.num_envs,) or mask.dtype != bool:
            raise ValueError(f"reset_mask: it is {mask.shape} of {mask.dtype}; "
                             f"it must be ({self.num_envs},) of bool")
        super().reset(seed=seeds[0])
        for run in mask.nonzero()[0].tolist():
            self._batch.reset(run, seeds[run])
        seen, scores = self._batch.observe()
        return seen, {"score": scores * mask, "_score": mask}

    def step(self, actions: Array) -> tuple[Array, Array, Array, Array, Info]:
        seen, scores, rewards, terminated, truncated, *last = self._batch.step(actions)
        info: Info = {"score": scores, "_score": self._everyone.copy()}
        if last:
            info |= _endings(terminated | truncated, *last)
        return seen, rewards, terminated, truncated, info

    def render(self) -> Any:
        if not self.render_mode:
            return None
        return tuple(self._batch.render(run) for run in range(self.num_envs))

    def close_extras(self, **kwargs: Any) -> None:
        if hasattr(self, "_batch"):  # Gymnasium also closes one that failed to open
            self._batch.close()

    def state(self, index: int) -> dict[str, Any]:
        """This and the next three are DinoRunnerEnv's, for one run."""
        return self._batch.state(index)

    def save_state(self, index: int) -> bytes:
        return self._batch.save(index)

    def restore_state(self, index: int, saved: bytes) -> None:
        self._batch.restore(index, saved)

    def write_replay(self, index: int, path: Path) -> None:
        self._batch.write_replay(index, path)


def _endings(ended: Array, seen: Array, scores: Array) -> Info:
    """What Gymnasium's same-step autoreset adds to the info."""
    runs = ended.nonzero()[0]
    if len(runs) == 0:
        return {}
    final = np.full(len(ended), None)
    for run, observation in zip(runs, seen[runs], strict=True):
        final[run] = observation
    return {"final_obs": final, "_final_obs": ended,
            "final_info": {"score": np.where(ended, scores, 0), "_score": ended.copy()},
            "_final_info": ended.copy()}
