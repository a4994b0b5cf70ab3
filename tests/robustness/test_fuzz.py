"""Whatever is in a file, it works, or it is refused in one line that names the file and a cause."""

import contextlib
import json
import math
import random
import shutil
import zlib

import numpy as np
import pytest

from game import catalog
from game.core import share_codes
from game.core.errors import CutawayError, FileError
from game.core.files import read_document
from game.core.paths import shipped_root
from game.core.storage import Storage
from game.doomberg.play.library.shared_item import parcels_in_text
from game.shell.app import App
from game.stage.shaders.source import read_shader, shipped_file
from game.stage.shaders.uniforms import uniforms_in
from game.stage.shaders.values import ShaderValues
from tests.player import Player
from tests.robustness.damage import scrambled, tampered
from tests.robustness.saves import read_every_save, read_later_saves
from tests.samples import second_release
from tests.samples.first_release import HOME, MADE, PLAYABLE, SAVES, SHARE_CODES
from tests.sampling import count

TICKS_RUN = count(40, 600)


def named(path):
    return f"{path.parent.name}/{path.name}"


def damaged_copies(sample, folder, times):
    """Each is on disk until the next is asked for, so a failing test leaves the guilty file behind."""
    luck, data = random.Random(sample.name), read_document(sample).as_written
    folder.mkdir(parents=True, exist_ok=True)
    for _ in range(times):
        if luck.random() < 0.25:
            path, content = folder / sample.name, scrambled(luck, sample.read_bytes())
        else:
            path, content = folder / f"{sample.stem}.json", json.dumps(tampered(luck, data)).encode()
        path.write_bytes(content)
        yield path


@contextlib.contextmanager
def works_or_is_refused(worked):
    try:
        yield
    except FileError as refusal:
        assert refusal.source
        assert refusal.cause
        assert str(refusal).isprintable()
        assert len(str(refusal)) < 1000
        worked.append(False)
    else:
        worked.append(True)


def is_finite(value):
    match value:
        case float():
            return math.isfinite(value)
        case np.ndarray():
            return np.isfinite(value).all()
        case dict():
            return all(map(is_finite, value.values()))
        case list() | tuple():
            return all(map(is_finite, value))
    return all(is_finite(getattr(value, name)) for name in getattr(value, "__dataclass_fields__", ()))


@pytest.mark.parametrize("sample", PLAYABLE + second_release.PLAYABLE, ids=named)
def test_a_damaged_level_design_drawing_or_replay_runs_or_is_refused(sample, tmp_path):
    worked = []
    for path in damaged_copies(sample, tmp_path, count(30, 600)):
        with works_or_is_refused(worked):
            played = catalog.open_round(path)
            played.run(TICKS_RUN)
            assert is_finite(played.current)
            json.dumps([played.result(), played.replay().as_data()], allow_nan=False, ensure_ascii=False).encode()
    assert set(worked) == {True, False}


@pytest.mark.parametrize("game", catalog.GAMES)
def test_any_order_of_well_formed_commands_runs(game, tmp_path):
    luck, data = random.Random(game), read_document(HOME / "replays" / f"last-{game}.json").data
    names, path, worked = list(catalog.GAMES[game].rules().commands), tmp_path / "hostile.json", []
    cells = [command["at"] for command in data["commands"] if "at" in command] + [[8, 9], [-1, -1], [2**62, 0]]

    def command():
        where = {"x": luck.choice((-20_000, 20_000, *[luck.uniform(300, 1000)] * 6)), "y": luck.uniform(0, 720)}
        at = luck.choice((luck.choice(cells), [luck.randint(-1, 15), luck.randint(-1, 10)]))
        how = {
            "tool": luck.choice(("wrench", "plunger", "mop")),
            "open": luck.random() < 0.5,
            "on": luck.random() < 0.5,
        }
        return {"tick": luck.randrange(20 * TICKS_RUN), "do": luck.choice(names or ["jump"]), "at": at, **where, **how}

    for _ in range(count(2, 60)):
        commands = [command() for _ in range(luck.choice((20, 300)))]
        path.write_text(
            json.dumps({**data, "commands": commands, "ticks": None, "seed": luck.randint(-(2**62), 2**62)})
        )
        with works_or_is_refused(worked):
            played = catalog.open_round(path)
            played.run(25 * TICKS_RUN)
            assert is_finite(played.current)
    assert set(worked) == {bool(names)}


@pytest.mark.parametrize("sample", SHARE_CODES + second_release.SHARE_CODES, ids=named)
def test_a_damaged_share_code_opens_or_is_refused(sample):
    luck, code, worked = random.Random(sample.name), sample.read_text(), []
    body, prefix = share_codes.find_code(code, "DOOM", 2), code.partition("-")[0]
    for _ in range(count(15, 300)):
        inflated = json.dumps(tampered(luck, body)).encode(), scrambled(luck, json.dumps(body).encode())
        packed = [zlib.compress(text, wbits=-zlib.MAX_WBITS) for text in inflated]
        resealed = [f"{prefix}-{share_codes._spelled(raw)}" for raw in (*packed, scrambled(luck, packed[0]))]
        for text in (*resealed, scrambled(luck, code.encode()).decode(errors="replace")):
            with works_or_is_refused(worked):
                (parcel,) = parcels_in_text(text)
                assert is_finite(parcel.content)
                assert share_codes.find_code(parcel.code(), "DOOM", 2)
    assert set(worked) == {True, False}


@pytest.mark.parametrize("sample", SAVES + second_release.SAVES, ids=named)
def test_a_damaged_save_opens_or_the_player_is_told_and_it_is_never_destroyed(sample, home):
    whole = HOME if sample in SAVES else second_release.HOME
    shutil.copytree(whole, home, ignore=shutil.ignore_patterns("unfinished-*"))
    told = []
    for path in damaged_copies(sample, home / sample.parent.relative_to(whole), count(12, 300)):
        content, storage = path.read_bytes(), Storage(home)
        assert is_finite([read_every_save(storage), read_later_saves(storage)])
        aside = path.with_name(f"{path.name}.damaged-1")
        assert not aside.exists() or aside.name in storage.notices[0]
        assert (aside if aside.exists() else path).read_bytes() == content
        assert all(notice.isprintable() for notice in storage.notices)
        told.append(bool(storage.notices))
        path.unlink(missing_ok=True)
        aside.unlink(missing_ok=True)
    assert any(told)


@pytest.mark.parametrize("name", ["water.frag", "include/colour.glsl"])
def test_a_damaged_shader_or_include_is_read_or_refused(name, tmp_path):
    luck, worked = random.Random(name), []
    shutil.copytree(shipped_root() / "shaders", tmp_path, dirs_exist_ok=True)
    good = shipped_file(name).read_bytes()
    asked_for = (name, "water.frag", "../shaders/water.frag", "include", "nothing.glsl", "x" * 199, "a\\b", "é")
    for _ in range(count(30, 1000)):
        include = f'#include "{luck.choice(asked_for)}"\n'.encode() * (luck.random() < 0.3)
        (tmp_path / name).write_bytes(scrambled(luck, good) + include)
        with works_or_is_refused(worked):
            assert is_finite(
                [uniform.start for uniform in uniforms_in(read_shader("water.frag", (), tmp_path.joinpath))]
            )
    assert set(worked) == {True, False}


def test_damaged_shader_values_fit_their_uniforms_or_are_refused(tmp_path):
    uniforms, worked = list(uniforms_in(read_shader("water.frag"))), []
    for _ in damaged_copies(MADE / "shaders" / "values.json", tmp_path, count(60, 2000)):
        with works_or_is_refused(worked):
            values = ShaderValues.load([tmp_path])
            for uniform in uniforms:
                assert np.isfinite(np.float32(values.of(uniform))).sum() == len(uniform.start)
    assert set(worked) == {True, False}


@pytest.mark.parametrize("sample", PLAYABLE[:: count(4, 1)], ids=named)
def test_a_damaged_file_that_still_opens_can_be_shown(sample, player, tmp_path):
    shown = 0
    for path in damaged_copies(sample, tmp_path, 1000):
        try:
            catalog.open_round(path)
        except CutawayError:
            continue
        with works_or_is_refused([]):
            player.app.open_file(path)
            player.key("enter")
            player.wait(count(0.2, 1.5))
            assert player.app.round is None or is_finite(player.app.round.current)
            shown += 1
        if shown == count(1, 12):
            break
    assert shown == count(1, 12)


def test_every_game_opens_on_damaged_saves(stage, tmp_path):
    shutil.copytree(HOME, tmp_path, dirs_exist_ok=True)
    rounds = count(1, 25)
    saves = [damaged_copies(sample, tmp_path / sample.parent.relative_to(HOME), rounds) for sample in SAVES]
    for _ in zip(*saves, strict=True):
        player = Player(App(stage, Storage(tmp_path)))
        for game, actions in (("bridge", ["drive"]), ("doomberg", ["badges", "saves", "puzzles"]), ("bruce", [""])):
            for action in actions[: count(1, 3)]:
                player.app.open_game(catalog.GAMES[game])
                player.screen.on_action(action)
                player.wait(0.1)
                assert isinstance(player.screen, catalog.GAMES[game].screen())
        if player.screen.shift:
            player.screen.menu()[0].choose()
            player.wait(0.1)
        player.screen.close()
