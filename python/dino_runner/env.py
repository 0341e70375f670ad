"""One run, as a gymnasium.Env."""
from typing import Any

import gymnasium
import numpy as np

from .batch import Array, Batch, Path, Settings, checked_seed

METADATA: dict[str, Any] = {"render_modes": ["rgb_array"], "render_fps": 1000 / Settings.step_ms}


class DinoRunnerEnv(gymnasium.Env[Array, np.int64]):
    """Takes the fields of Settings, and any of the game's constants, as keyword arguments."""

    metadata = METADATA

    def __init__(self, **arguments: Any) -> None:
        settings = Settings.of(arguments)
        self._batch = Batch(settings)
        self.metadata = METADATA | {"render_fps": 1000 / settings.step_ms}
        self.render_mode = settings.render_mode
        self.action_space = self._batch.action_space
        self.observation_space = self._batch.observation_space
        self.feature_names = self._batch.feature_names

    def reset(self, *, seed: int | None = None,
              options: dict[str, Any] | None = None) -> tuple[Array, dict[str, Any]]:
        """A seed gives the course of `dino-runner --seed`, and decides those of later resets."""
        seed = checked_seed(seed)
        super().reset(seed=seed)
        self._batch.reset(0, seed)
        return self._observe()

    def _observe(self) -> tuple[Array, dict[str, Any]]:
        seen, scores = self._batch.observe()
        return seen[0], {"score": scores.item()}

    def step(self, action: Any) -> tuple[Array, float, bool, bool, dict[str, Any]]:
        given = np.asarray(action)
        if given.shape != () or given.dtype.kind not in "iub":
            raise TypeError(f"action: {action!r} is not one whole number")
        seen, scores, rewards, terminated, truncated = self._batch.step(given[None])
        info = {"score": scores.item()}
        return seen[0], rewards.item(), terminated.item(), truncated.item(), info

    def render(self) -> Any:
        return self._batch.render(0) if self.render_mode else None

    def close(self) -> None:
        self._batch.close()

    def state(self) -> dict[str, Any]:
        """The state line of `dino-runner sim`: every box, the time and the checksum."""
        return self._batch.state(0)

    def save_state(self) -> bytes:
        return self._batch.save(0)

    def restore_state(self, saved: bytes) -> tuple[Array, dict[str, Any]]:
        """Returns what reset() does."""
        self._batch.restore(0, saved)
        return self._observe()

    def write_replay(self, path: Path) -> None:
        """The episode so far, or just after a reset the one before."""
        self._batch.write_replay(0, path)
