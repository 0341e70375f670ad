"""A batch of the C library, with NumPy's arrays. It checks all that C cannot: types and shapes."""
import ctypes
import json
import numbers
import os
import secrets
import threading
import weakref
from dataclasses import dataclass, field, fields
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.error import ClosedEnvironmentError
from gymnasium.vector import AutoresetMode
from numpy.typing import ArrayLike, NDArray

from . import _c

NOTHING, JUMP, DUCK = range(3)

Array = NDArray[Any]
Path = str | os.PathLike[str]

_AUTORESET = [AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP, AutoresetMode.DISABLED]
_INT_MAX, _SEED_MAX, _RUNS_MAX, _SIDE_MAX = 2**31 - 1, 2**64 - 1, 65536, 4096


def _whole(name: str, value: Any, low: int, high: int) -> int:
    """ctypes would cut a number that is too large down to size, without a word."""
    if isinstance(value, bool) or not isinstance(value, int | np.integer):
        raise TypeError(f"{name}: {value!r} is not a whole number")
    if not low <= int(value) <= high:
        raise ValueError(f"{name}: {value} is out of range; it goes from {low} to {high}")
    return int(value)


def checked_seed(seed: Any) -> int | None:
    return None if seed is None else _whole("seed", seed, 0, _SEED_MAX)


def _text(name: str, value: Any) -> bytes:
    if not isinstance(value, str) or "\0" in value:
        raise TypeError(f"{name}: {value!r} is not a word")
    return value.encode()


def _constant(name: str, value: Any) -> _c.Constant:
    if isinstance(value, numbers.Real | np.bool_):
        number = value if isinstance(value, np.floating) else float(value)
        value = np.format_float_positional(number, precision=9, trim="-")
    elif not isinstance(value, str):
        raise TypeError(f"{name}: {value!r} is not a number")
    return _c.Constant(_text("a constant's name", name), _text(name, value))


def _size(name: str, size: Any) -> tuple[int, int]:
    if not isinstance(size, tuple | list) or len(size) != 2:
        raise TypeError(f"{name}: {size!r} is not (width, height)")
    return _whole(name, size[0], 1, _SIDE_MAX), _whole(name, size[1], 1, _SIDE_MAX)


def _address(array: Array) -> int:
    """Several times quicker than array.ctypes.data."""
    return ctypes.addressof(ctypes.c_char.from_buffer(array.data))


@dataclass(frozen=True)
class Settings:
    """The keyword arguments that both environments take. See docs/training.md."""

    mode: str = "endless"
    step_ms: int = 16
    obs_type: str = "vector"
    obs_size: tuple[int, int] = (300, 90)
    render_mode: str | None = None
    render_size: tuple[int, int] = (900, 270)
    replay_steps: int = 262_144
    constants: dict[str, Any] = field(default_factory=dict)

    @classmethod
    def of(cls, arguments: dict[str, Any]) -> "Settings":
        """Any name that is not a setting is a constant."""
        constants = dict(arguments)
        names = {each.name for each in fields(cls)} - {"constants"}
        own = {name: constants.pop(name) for name in names & set(arguments)}
        return cls(**own, constants=constants)


class Batch:
    def __init__(self, settings: Settings, runs: int = 1, max_steps: int | None = None,
                 autoreset: AutoresetMode = AutoresetMode.DISABLED) -> None:
        if settings.obs_type not in ("vector", "pixels"):
            raise ValueError(f"obs_type: {settings.obs_type!r} is not 'vector' or 'pixels'")
        if settings.render_mode not in (None, "rgb_array"):
            raise ValueError(f"render_mode: {settings.render_mode!r} is not None or 'rgb_array'")
        self._arguments = settings, runs, max_steps, autoreset
        self.runs = _whole("num_envs", runs, 1, _RUNS_MAX)
        self._sees_pixels = settings.obs_type == "pixels"
        self._keeps_last = autoreset == AutoresetMode.SAME_STEP
        self._render_size = _size("render_size", settings.render_size)
        width, height = _size("obs_size", settings.obs_size)
        constants = [_constant(name, value) for name, value in settings.constants.items()]
        limit = 0 if max_steps is None else _whole("max_episode_steps", max_steps, 1, _INT_MAX)
        options = _c.Options(
            runs=self.runs,
            mode=_text("mode", settings.mode),
            seed=secrets.randbits(52),
            step_ms=_whole("step_ms", settings.step_ms, 1, 1000),
            max_steps=limit,
            autoreset=_AUTORESET.index(autoreset),
            constants=(_c.Constant * len(constants))(*constants),
            constant_count=len(constants),
            picture_width=width if self._sees_pixels else 0,
            picture_height=height if self._sees_pixels else 0,
            replay_steps=_whole("replay_steps", settings.replay_steps, 1, _INT_MAX),
        )
        self._lock, self._error = threading.RLock(), _c.Error()
        self._handle = _c.open_batch(options, self._error)
        if not self._handle:
            raise ValueError(self._error.text.decode(errors="replace"))
        self._free = weakref.finalize(self, _c.close, self._handle)
        # At exit, a daemon thread may still be in a step.
        self._free.atexit = False  # type: ignore[misc, unused-ignore]

        features = [_c.feature(self._handle, i)[0]
                    for i in range(_c.observation_size(self._handle))]
        self.feature_names = tuple(each.name.decode() for each in features)
        self.action_space: spaces.Space[Any] = spaces.Discrete(_c.action_count(self._handle))
        low, high = np.array([(each.low, each.high) for each in features], np.float32).T
        self.observation_space = (spaces.Box(0, 255, (height, width, 3), np.uint8)
                                  if self._sees_pixels else spaces.Box(low, high))
        self._observations_shape = (self.runs, *self.observation_space.shape)

    def close(self) -> None:
        with self._lock:
            self._handle = None
            self._free()

    def _call(self, function: Any, *arguments: Any, failure: type[Exception] = ValueError) -> Any:
        with self._lock:
            if not self._handle:
                raise ClosedEnvironmentError("the environment has been closed")
            result = function(self._handle, *arguments, self._error)
            if not result:
                raise failure(self._error.text.decode(errors="replace"))
            return result

    def _run(self, index: int) -> int:
        return _whole("index", index, 0, self.runs - 1)

    def _new_view(self, view: _c.View) -> tuple[Array, Array]:
        """Every result gets new arrays, which a later step cannot change."""
        seen = np.empty(self._observations_shape, np.uint8 if self._sees_pixels else np.float32)
        scores = np.empty(self.runs, np.int64)
        if self._sees_pixels:
            view.pictures = _address(seen)
        else:
            view.observations = _address(seen)
        view.scores = _address(scores)
        return seen, scores

    def observe(self) -> tuple[Array, Array]:
        """The observations and the scores."""
        view = _c.View()
        arrays = self._new_view(view)
        self._call(_c.observe, view)
        return arrays

    def step(self, actions: ArrayLike) -> tuple[Array, ...]:
        """Observations, scores, rewards, terminated and truncated; and in the same-step mode the
        last observations and scores, which mean something for the runs that have ended."""
        given = np.asarray(actions)
        if given.shape != (self.runs,):
            raise ValueError(f"actions: the shape is {given.shape}; it must be ({self.runs},)")
        if given.dtype.kind not in "iub":
            raise TypeError(f"actions: the type is {given.dtype}; they must be whole numbers")
        own = given.astype(np.int64)  # a copy, which no other thread can change once it is checked
        rewards = np.empty(self.runs, np.float32)
        terminated, truncated = np.empty(self.runs, bool), np.empty(self.runs, bool)
        results = _c.Results()
        results.rewards = _address(rewards)
        results.terminated, results.truncated = _address(terminated), _address(truncated)
        now = self._new_view(results.view)
        last = self._new_view(results.last_view) if self._keeps_last else ()
        self._call(_c.step, _address(own), results)
        return *now, rewards, terminated, truncated, *last

    def reset(self, run: int, seed: int | None) -> None:
        if seed is None:
            self._call(_c.reset_next, run)
        else:
            self._call(_c.reset, run, seed)

    def render(self, run: int) -> Array:
        width, height = self._render_size
        picture = np.empty((height, width, 3), np.uint8)
        self._call(_c.render, run, width, height, _address(picture))
        return picture

    def state(self, run: int) -> dict[str, Any]:
        state: dict[str, Any] = json.loads(self._call(_c.state_line, self._run(run)))
        return state

    def save(self, run: int) -> bytes:
        saved = _c.Bytes()
        with self._lock:
            self._call(_c.save, self._run(run), saved)
            return ctypes.string_at(saved.data, saved.size)

    def restore(self, run: int, saved: bytes) -> None:
        if not isinstance(saved, bytes):
            raise TypeError(f"a saved state is bytes, not {type(saved).__name__}")
        address = ctypes.cast(ctypes.c_char_p(saved), ctypes.c_void_p)
        self._call(_c.restore, self._run(run), _c.Bytes(address, len(saved)))

    def write_replay(self, run: int, path: Path) -> None:
        name = os.fsencode(path)
        if b"\0" in name:
            raise ValueError(f"path: {path!r} has a NUL in it")
        self._call(_c.write_replay, self._run(run), name, failure=OSError)

    def __reduce__(self) -> tuple[Any, ...]:
        with self._lock:
            return Batch, self._arguments, [self.save(run) for run in range(self.runs)]

    def __setstate__(self, saved: list[bytes]) -> None:
        if len(saved) != self.runs:
            raise ValueError(f"the pickle has {len(saved)} saved runs for a batch of {self.runs}")
        for run, each in enumerate(saved):
            self.restore(run, each)
