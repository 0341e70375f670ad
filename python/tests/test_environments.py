"""The installed package. scripts/test-python runs this, and names the game and examples/steps.c."""
import copy
import json
import multiprocessing
import os
import pickle
import subprocess
import sys
import threading
from importlib.metadata import version
from pathlib import Path

import dino_runner
import gymnasium
import numpy as np
import pytest
from gymnasium.error import ClosedEnvironmentError
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode

ID = "DinoRunner-v0"
SOURCE = Path(__file__).parents[2]


def last_line(*command, text=""):
    output = subprocess.check_output(command, input=text, text=True)
    return json.loads(output.splitlines()[-1])


def game(*arguments, text=""):
    return last_line(os.environ["DINO_RUNNER"], *arguments, text=text)


def play(envs, steps, seed=0):
    actions = np.random.default_rng(seed).integers(3, size=(steps, envs.num_envs))
    return [envs.step(each) for each in actions]


def test_it_runs_outside_the_source_and_without_sdl():
    assert SOURCE not in Path(dino_runner.__file__).resolve().parents
    assert dino_runner.__version__ == version("dino-runner")
    gymnasium.make(ID, obs_type="pixels").reset()
    assert "SDL" not in Path("/proc/self/maps").read_text()


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("arguments", [
    {}, {"mode": "classic"}, {"mode": "journey"}, {"obs_type": "pixels"},
    {"render_mode": "rgb_array", "step_ms": 40, "gravity": 300.5},
], ids=str)
def test_check_env(arguments):
    check_env(gymnasium.make(ID, **arguments).unwrapped)


@pytest.mark.parametrize("mode", ["endless", "classic", "journey", "practice"])
@pytest.mark.parametrize("seed", [7, 2**64 - 1])
def test_python_c_and_sim_give_one_checksum(mode, seed):
    env = gymnasium.make(ID, mode=mode).unwrapped
    env.reset(seed=seed)
    actions = np.random.default_rng(seed).integers(env.action_space.n, size=900)
    for action in actions:
        env.step(action)
    lines = "".join(f"16 {['', 'jump', 'duck'][action]}\n" for action in actions)
    by_sim = game("sim", "--mode", mode, "--seed", str(seed), text=lines)
    by_c = last_line(os.environ["DINO_STEPS"], mode, str(seed), text="".join(map(str, actions)))
    assert by_sim["ms"] > 1000
    assert env.state()["checksum"] == by_c["checksum"] == by_sim["checksum"]


def test_constants_and_the_step_length_are_those_of_sim():
    env = gymnasium.make(ID, step_ms=50, height=25.5, birds=False, start_speed=np.float32(60.1))
    env.reset(seed=1)
    for _ in range(6):
        env.step(dino_runner.JUMP)
    sets = ["height=25.5", "birds=0", "start_speed=60.1"]
    options = [word for each in sets for word in ("--set", f"runner.{each}")]
    assert env.unwrapped.state() == game("sim", "--seed", "1", *options, text="300 jump\n")


def test_the_vector_tells_what_is_on_screen_and_the_rewards_add_up():
    env = gymnasium.make(ID, small_cacti=0, large_cacti=1).unwrapped
    env.reset(seed=3)
    total, crashed, seen_obstacles = 0, False, 0
    while not crashed:
        numbers, reward, crashed, truncated, info = env.step(dino_runner.NOTHING)
        total += reward
        see, state = dict(zip(env.feature_names, numbers, strict=True)), env.state()
        assert see["speed"] == pytest.approx(state["speed"] / 100, abs=1e-3)
        expected = [10, 0, 0]
        for box in state["obstacles"][:1]:
            expected = [(box["x"] - state["dino"]["x"]) / 10, min(box["w"], 100 - box["x"]) / 10,
                        box["h"] / 10]
            seen_obstacles += box["x"] < 100
        if expected[1] > 0 or not state["obstacles"]:
            told = [see[f"obstacle1_{name}"] for name in ("distance", "width", "top")]
            assert told == pytest.approx(expected, abs=1e-3)
    assert seen_obstacles > 10 and not truncated
    assert total == pytest.approx(info["score"] / 10 - 1, abs=1e-4)


@pytest.mark.parametrize("autoreset", AutoresetMode)
@pytest.mark.parametrize("obs_type", ["vector", "pixels"])
def test_the_native_vector_env_gives_what_gymnasiums_own_does(autoreset, obs_type):
    arguments = dict(step_ms=100, max_episode_steps=55, obs_type=obs_type, obs_size=(60, 20))
    native = gymnasium.make_vec(ID, 4, autoreset_mode=autoreset, **arguments)
    theirs = gymnasium.make_vec(ID, 4, "sync", {"autoreset_mode": autoreset}, **arguments)
    assert isinstance(native, dino_runner.DinoRunnerVectorEnv)
    assert native.observation_space == theirs.observation_space
    assert native.action_space == theirs.action_space
    crashes = truncations = 0
    for seed in 5, [9, None, 9, 2], None:
        assert data_equivalence(native.reset(seed=seed), theirs.reset(seed=seed), exact=True)
        for actions in np.random.default_rng(0).integers(2, size=(200, 4)):
            seen, rewards, *rest = native.step(actions)
            result = seen, rewards.astype(float), *rest
            assert data_equivalence(result, theirs.step(actions), exact=True)
            crashes, truncations = crashes + rest[0].sum(), truncations + rest[1].sum()
            ended = rest[0] | rest[1]
            if autoreset == AutoresetMode.DISABLED and ended.any():
                assert data_equivalence(native.reset(options={"reset_mask": ended}),
                                        theirs.reset(options={"reset_mask": ended}), exact=True)
    assert crashes > 0 and truncations > 0


def test_pixel_observations_are_the_rendered_picture():
    envs = gymnasium.make_vec(ID, 2, obs_type="pixels", render_mode="rgb_array",
                              render_size=(300, 90))
    first, _ = envs.reset(seed=0)
    seen = play(envs, 30)[-1][0]
    assert np.array_equal(seen, envs.render())
    assert not np.array_equal(seen, first) and len(np.unique(seen)) > 20


def test_a_pickle_goes_on_alike_here_and_in_another_process():
    envs = gymnasium.make_vec(ID, 8, mode="journey", gravity=400)
    envs.reset(seed=1)
    play(envs, 300)
    twin = copy.deepcopy(envs)
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        elsewhere = pickle.loads(pool.apply(pickle.dumps, [envs]))
    expected = play(envs, 600, seed=1)
    assert data_equivalence(play(twin, 600, seed=1), expected, exact=True)
    assert data_equivalence(play(elsewhere, 600, seed=1), expected, exact=True)


def test_a_damaged_pickle_or_state_is_refused():
    env = gymnasium.make(ID).unwrapped
    first, _ = env.reset(seed=1)
    saved, pickled = env.save_state(), pickle.dumps(env)
    damaged = saved[:100] + bytes([saved[100] ^ 1]) + saved[101:]
    with pytest.raises(ValueError, match="damaged"):
        pickle.loads(pickled.replace(saved, damaged))
    with pytest.raises(ValueError, match="other constants"):
        gymnasium.make(ID, gravity=400).unwrapped.restore_state(saved)
    with pytest.raises(TypeError, match="bytes"):
        env.restore_state("state")
    env.step(dino_runner.JUMP)
    assert np.array_equal(env.restore_state(saved)[0], first)


def test_a_vector_saves_restores_and_writes_the_run_that_it_is_asked_for(tmp_path):
    envs = gymnasium.make_vec(ID, 3)
    envs.reset(seed=0)
    play(envs, 50)
    before = [envs.state(run) for run in range(3)]
    envs.write_replay(1, tmp_path / "second.replay")
    assert game("verify", tmp_path / "second.replay") == before[1]
    envs.restore_state(2, envs.save_state(1))
    assert [envs.state(run) for run in range(3)] == [before[0], before[1], before[1]]


@pytest.mark.parametrize("arguments, steps", [
    ({}, 37_500), ({"max_episode_steps": 9}, 9), ({"max_episode_steps": -1}, None),
], ids=str)
def test_an_episode_is_truncated_at_its_limit(arguments, steps):
    envs = gymnasium.make_vec(ID, 1, mode="practice", step_ms=1, **arguments)
    envs.reset(seed=0)
    assert next((step for step in range(1, 38_000) if envs.step([0])[3][0]), None) == steps


def test_an_episode_past_replay_steps_cannot_be_written(tmp_path):
    envs = gymnasium.make_vec(ID, 1, replay_steps=20)
    envs.reset(seed=0)
    play(envs, 20)
    envs.write_replay(0, tmp_path / "whole.replay")
    play(envs, 1)
    with pytest.raises(OSError, match="replay_steps"):
        envs.write_replay(0, tmp_path / "cut.replay")


def test_a_video_gets_the_rate_of_the_steps():
    assert gymnasium.make(ID, step_ms=40).metadata["render_fps"] == 25
    assert gymnasium.make_vec(ID, step_ms=40).metadata["render_fps"] == 25


def test_without_a_seed_each_environment_has_a_course_of_its_own():
    first, second = (gymnasium.make(ID).unwrapped for _ in range(2))
    first.reset()
    second.reset()
    assert first.state()["seed"] != second.state()["seed"]


def test_a_step_lets_go_of_the_gil():
    envs = gymnasium.make_vec(ID, 256, mode="journey", step_ms=1000)
    envs.reset(seed=0)
    actions, results = np.zeros(256, int), []
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)  # now this thread runs again only if the other lets it
    try:
        thread = threading.Thread(target=lambda: results.extend(envs.step(actions) for _ in "123"))
        thread.start()
        steps_done = len(results)
        thread.join()
    finally:
        sys.setswitchinterval(interval)
    assert steps_done < len(results) == 3


def test_threads_that_share_an_environment_take_turns():
    envs = gymnasium.make_vec(ID, 64, mode="practice")
    envs.reset(seed=0)
    threads = [threading.Thread(target=play, args=(envs, 200)) for _ in range(4)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert {envs.state(run)["ms"] for run in range(64)} == {4 * 200 * 16}


def test_an_episode_that_has_ended_is_a_replay_for_the_game(tmp_path):
    env = gymnasium.make(ID, gravity=400)
    env.reset(seed=4)
    env.reset()
    env.action_space.seed(0)
    while not env.step(env.action_space.sample())[2]:
        pass
    ended, path = env.unwrapped.state(), tmp_path / "an episode.replay"
    env.reset()
    env.unwrapped.write_replay(path)
    assert game("verify", path) == ended
    subprocess.run([os.environ["DINO_RUNNER"], "clip", path, tmp_path / "a.gif", "--to", "1"],
                   check=True)
    with pytest.raises(OSError, match="an episode.replay"):
        env.unwrapped.write_replay(path / "below")


@pytest.mark.parametrize("arguments, words", [
    ({"gravty": 1}, "did you mean 'gravity'"), ({"gravity": 1}, "gravity: 1 is out of range"),
    ({"gravity": None}, "gravity"), ({"gravity": float("nan")}, "gravity"),
    ({"air_jumps": 0.5}, "air_jumps"), ({"gravity": 400, "height": 20}, "given too"),
    ({"gravity": 400, "GRAVITY": 400}, "twice"), ({"shortest_gap": 9000}, "longest_gap"),
    ({"small_cacti": 0, "large_cacti": 0, "birds": 0}, "no obstacle"),
    ({"mode": "jurney"}, "journey"), ({"mode": 3}, "mode"), ({"step_ms": 2**32 + 16}, "step_ms"),
    ({"step_ms": 0}, "step_ms"), ({"obs_type": "text"}, "obs_type"), ({"obs_size": 5}, "obs_size"),
    ({"num_envs": 0}, "num_envs"), ({"autoreset_mode": "Soon"}, "Soon"),
], ids=str)
def test_a_wrong_argument_is_named(arguments, words):
    with pytest.raises((TypeError, ValueError), match=words):
        gymnasium.make_vec(ID, **arguments)


def test_a_wrong_action_shape_or_seed_is_named_and_changes_nothing():
    envs, env = gymnasium.make_vec(ID, 2), gymnasium.make(ID, mode="classic").unwrapped
    for call, words in [
        (lambda: envs.step([0, 3]), "run 1 is 3"), (lambda: envs.step([256, 0]), "run 0 is 256"),
        (lambda: envs.step([0]), r"shape is \(1,\)"), (lambda: envs.step([[0, 1]]), "shape"),
        (lambda: envs.step([0.5, 1]), "float64"), (lambda: envs.step(None), "shape"),
        (lambda: envs.reset(seed=-1), "seed"), (lambda: envs.reset(seed=[1]), "seed"),
        (lambda: envs.reset(options={"reset_mask": [1]}), "reset_mask"),
        (lambda: envs.state(2), "index"), (lambda: env.step("jump"), "'jump'"),
        (lambda: env.step(dino_runner.DUCK), "can_duck"),
    ]:
        with pytest.raises((TypeError, ValueError), match=words):
            call()
    assert envs.state(0)["ms"] == 0
    for closed, action in (envs, [0, 0]), (env, 0):
        closed.close()
        with pytest.raises(ClosedEnvironmentError):
            closed.step(action)
