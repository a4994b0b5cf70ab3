import time
import wave
from pathlib import Path

import numpy as np
import pytest

from game.core.paths import data_files, data_path, set_overlay
from game.stage.audio import music
from game.stage.audio.mixer import Mixer
from game.stage.audio.music import stem_share
from game.stage.window.open import open_window
from tests.recording import RATE, find, frames, gain_of, record, run_apart, samples_of, write_wav


@pytest.fixture
def mixer():
    return Mixer(silent=True)


@pytest.fixture
def line(tmp_path):
    return write_wav(tmp_path / "ünï code" / "line.wav", np.zeros(2 * RATE))


def wait(mixer, seconds):
    for _ in frames(mixer, seconds):
        pass


def test_a_hundred_collisions_in_a_frame_sound_as_one(mixer):
    for _ in range(100):
        mixer.play("ui/press")
    assert list(mixer.heard) == ["ui/press"]


def test_a_hard_knock_is_heard_straight_after_a_soft_one(mixer):
    mixer.play("ui/press", volume=0.1)
    mixer.play("ui/press", volume=0.9)
    assert len(mixer.heard) == 2


def test_a_missing_sound_is_not_heard(mixer):
    mixer.play("ui/no-such-sound")
    mixer.loop("ui/no-such-sound").set(volume=1)
    mixer.update(0.1)
    assert not mixer.heard


def test_a_line_lasts_as_long_as_its_file_even_when_muted(mixer, line):
    mixer.muted = True
    assert mixer.say(line) == pytest.approx(2)
    mixer.update(1.9)
    assert mixer.speaking
    mixer.update(0.2)
    assert not mixer.speaking


def test_a_pause_holds_the_line_but_not_the_buttons(mixer, line):
    mixer.say(line)
    mixer.pause(True)
    mixer.update(10)
    mixer.play("ui/press")
    assert mixer.speaking
    assert "ui/press" in mixer.heard


def test_leaving_a_screen_ends_its_loops_and_its_line(mixer, line):
    loop = mixer.loop("bruce/drip-loop")
    mixer.say(line)
    mixer.stop_all()
    assert loop.stopped
    assert not mixer.speaking


@pytest.mark.parametrize("name", ["bad.ogg", "bad.wav"])
@pytest.mark.parametrize("content", [b"", b"not a sound", b"RIFF\xff\xff\xff\xffWAVEfmt ", b"OggS" + bytes(60)])
def test_a_damaged_line_is_skipped_quietly(mixer, tmp_path, capfd, name, content):
    (tmp_path / name).write_bytes(content)
    assert mixer.say(tmp_path / name) == 0
    assert not mixer.speaking
    assert capfd.readouterr().err == ""


def test_stems_join_one_by_one():
    assert [stem_share(stem, 4, 0) for stem in range(4)] == [1, 0, 0, 0]
    assert [stem_share(stem, 4, 0.5) for stem in range(4)] == [1, 1, 0.5, 0]
    assert [stem_share(stem, 4, 1) for stem in range(4)] == [1, 1, 1, 1]


def play_a_little_of_everything():
    mixer = Mixer()
    mixer.music("hub")
    mixer.play("ui/press")
    mixer.loop("bruce/drip-loop")
    seconds = mixer.say(data_path("assets/voice/leak-1-calm.ogg"))
    mixer.forget()
    mixer.update(0.1)
    return seconds


@pytest.mark.parametrize("driver", ["none-such", "null"])
def test_with_or_without_a_device_it_keeps_time_and_prints_nothing(driver):
    seconds, printed = run_apart(play_a_little_of_everything, ALSOFT_DRIVERS=driver)
    assert seconds > 1
    assert printed == ""


def pan_then_pile_up():
    mixer = Mixer()
    mixer.preload("bruce")
    for name, pan in (("bruce/pick-wrench", -1), ("ui/toggle", 1)):
        mixer.play(name, pan=pan)
        wait(mixer, 0.6)
    names = ["burst", "stamp", "soaked", "unclogged", "sewage", "spray", "clog", "whistle", "grumble-1", "valve-shut"]
    mixer.music("bruce")
    mixer.set_intensity(1)
    mixer.update(10)
    for name in ("burst-loop", "clog-loop", "spray-loop"):
        mixer.loop(f"bruce/{name}").set(pan=-1)
    for _ in range(2):
        for _ in frames(mixer, 0.9):
            for name in names * 10:
                mixer.play(f"bruce/{name}", pan=-1)
        mixer.say(data_path("assets/voice/leak-1-ecstatic.ogg"))


@pytest.mark.real_time
def test_effects_come_from_their_side_and_a_pile_up_does_not_clip(tmp_path):
    mix, _ = record(pan_then_pile_up, tmp_path)
    first = np.flatnonzero(np.abs(mix).max(axis=1) > 0.01)[0]
    left, right = np.abs(mix[first : first + RATE // 4]).max(axis=0)
    assert left > 4 * right
    second = np.flatnonzero(np.abs(mix[:, 1]) > 2 * right)[0]
    left, right = np.abs(mix[second : second + RATE // 10]).max(axis=0)
    assert right > 4 * left
    assert 0.4 < np.abs(mix).max() < 1


def hiss(seed, seconds):
    return np.random.default_rng(seed).uniform(-0.5, 0.5, round(seconds * RATE))


def talk_with_a_pause(folder):
    mixer = Mixer()
    mixer.say(write_wav(Path(folder) / "line.wav", hiss(1, 1.5)))
    wait(mixer, 0.4)
    mixer.pause(True)
    wait(mixer, 0.6)
    mixer.pause(False)
    wait(mixer, 1.3)


@pytest.mark.real_time
def test_a_paused_line_carries_on_from_where_it_was(tmp_path):
    mix, _ = record(talk_with_a_pause, tmp_path, str(tmp_path))
    line, late = hiss(1, 1.5), round(1.1 * RATE)
    start, resumed = find(line[:2000], mix[:, 0]), find(line[late : late + 2000], mix[:, 0])
    assert gain_of(line[late : late + 2000], mix[:, 0], resumed) > 0.2
    assert resumed - start - late > 0.3 * RATE


def play_one_stem_four_times(folder):
    stem = data_path("assets/music/bruce/2-busy.ogg").read_bytes()
    for name, copies in (("solo", 1), ("band", 4)):
        (Path(folder) / "assets/music" / name).mkdir(parents=True)
        for copy in range(copies):
            (Path(folder) / f"assets/music/{name}/{copy}.ogg").write_bytes(stem)
    set_overlay(Path(folder))
    mixer = Mixer()
    for name in ("solo", "band"):
        mixer.music(name)
        mixer.set_intensity(1)
        mixer.update(20)
        wait(mixer, 1.2)
        mixer.music(None)
        mixer.update(20)
        wait(mixer, 0.3)


@pytest.mark.real_time
def test_stems_play_in_step(tmp_path):
    """Four copies of a stem have sixteen times the power of one only if they line up to the sample."""
    mix, _ = record(play_one_stem_four_times, tmp_path, str(tmp_path))
    sounding = np.flatnonzero(np.abs(mix[:, 0]) > 1e-5)
    starts = sounding[0], sounding[np.argmax(np.diff(sounding)) + 1]
    solo, band = (np.diff(mix[start : start + RATE, 0]).std() for start in starts)
    assert band / solo > 3.3


def play_two_stems_that_cancel_with_a_stall(folder):
    """The second is the first upside down, so they are heard only while the second is turned down or out of step."""
    noise = np.random.default_rng(0).integers(-20_000, 20_000, (10 * RATE, 2), dtype="<i2")
    (Path(folder) / "assets/music/pair").mkdir(parents=True)
    for name, samples in (("1", noise), ("2", -noise)):
        with wave.open(f"{folder}/assets/music/pair/{name}.wav", "wb") as file:
            file.setparams((2, 2, RATE, 0, "NONE", ""))
            file.writeframes(samples.tobytes())
    set_overlay(Path(folder))
    music.data_files = lambda folder, _: data_files(folder, "*.wav")
    mixer = Mixer()
    mixer.music("pair")
    wait(mixer, 0.5)
    mixer.set_intensity(1)
    mixer.update(60)
    for pause_s in (4, *[0.1] * 15):
        time.sleep(pause_s)
        mixer.update(0.1)


@pytest.mark.real_time
def test_stems_are_still_in_step_after_a_stall(tmp_path):
    mix, _ = record(play_two_stems_that_cancel_with_a_stall, tmp_path, str(tmp_path))
    assert np.median(np.abs(np.diff(mix[-RATE:], axis=0))) < 0.002  # a starved stream can leave a steady offset
    assert np.abs(mix).max() > 0.05


@pytest.mark.parametrize("piece", sorted({path.parent.name for path in data_files("assets/music", "*/*.ogg")}))
def test_music_loops_without_a_click_and_leaves_headroom(piece):
    whole = np.sum([samples_of(path) for path in data_files(f"assets/music/{piece}", "*.ogg")], axis=0)
    assert 0.5 < np.abs(whole).max() < 0.98
    assert np.abs(whole[0] - whole[-1]).max() < 0.03


def test_every_effect_is_mono_so_that_it_can_be_panned_and_leaves_headroom():
    paths = data_files("assets/sounds", "*/*.ogg")
    sounds = {path.name: samples_of(path) for path in paths}
    assert len(sounds) > 50
    assert [name for name, sound in sounds.items() if sound.shape[1] != 1 or np.abs(sound).max() > 0.98] == []


def press_a_button_after_the_window_has_opened():
    open_window((64, 64), None, offscreen=True)
    mixer = Mixer()
    mixer.play("ui/press")
    wait(mixer, 0.3)


@pytest.mark.real_time
def test_opening_the_window_leaves_the_sound_device_to_the_mixer(tmp_path):
    mix, _ = record(press_a_button_after_the_window_has_opened, tmp_path)
    assert np.abs(mix).max() > 0.1
