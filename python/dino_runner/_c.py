"""dino_runner.h, for ctypes, which lets go of the GIL during every call."""
from ctypes import (
    CDLL,
    POINTER,
    Structure,
    c_bool,
    c_char,
    c_char_p,
    c_float,
    c_int,
    c_size_t,
    c_uint64,
    c_void_p,
)
from importlib.resources import files
from typing import Any


class Error(Structure):
    _fields_ = [("text", c_char * 640)]


class Constant(Structure):
    _fields_ = [("name", c_char_p), ("value", c_char_p)]


class Options(Structure):
    _fields_ = [
        ("runs", c_int), ("mode", c_char_p), ("seed", c_uint64), ("step_ms", c_int),
        ("max_steps", c_int), ("autoreset", c_int), ("constants", POINTER(Constant)),
        ("constant_count", c_int), ("picture_width", c_int), ("picture_height", c_int),
        ("replay_steps", c_int),
    ]


class Feature(Structure):
    _fields_ = [("name", c_char_p), ("low", c_float), ("high", c_float)]


class View(Structure):
    _fields_ = [("observations", c_void_p), ("pictures", c_void_p), ("scores", c_void_p)]


class Results(Structure):
    _fields_ = [("view", View), ("rewards", c_void_p), ("terminated", c_void_p),
                ("truncated", c_void_p), ("last_view", View)]


class Bytes(Structure):
    _fields_ = [("data", c_void_p), ("size", c_size_t)]


_library = CDLL(str(files("dino_runner") / "libdino-runner.so"))
_Batch, _Why = c_void_p, POINTER(Error)


def _function(name: str, result: Any, *arguments: Any) -> Any:
    function = _library[f"dino_{name}"]
    function.restype, function.argtypes = result, arguments
    return function


version: str = _function("version", c_char_p)().decode()
open_batch = _function("open", _Batch, POINTER(Options), _Why)
close = _function("close", None, _Batch)
observation_size = _function("observation_size", c_int, _Batch)
feature = _function("feature", POINTER(Feature), _Batch, c_int)
observe = _function("observe", c_bool, _Batch, POINTER(View), _Why)
render = _function("render", c_bool, _Batch, c_int, c_int, c_int, c_void_p, _Why)
state_line = _function("state_line", c_char_p, _Batch, c_int, _Why)
action_count = _function("action_count", c_int, _Batch)
step = _function("step", c_bool, _Batch, c_void_p, POINTER(Results), _Why)
reset = _function("reset", c_bool, _Batch, c_int, c_uint64, _Why)
reset_next = _function("reset_next", c_bool, _Batch, c_int, _Why)
save = _function("save", c_bool, _Batch, c_int, POINTER(Bytes), _Why)
restore = _function("restore", c_bool, _Batch, c_int, Bytes, _Why)
write_replay = _function("write_replay", c_bool, _Batch, c_int, c_char_p, _Why)
