"""Models as other programs export them, and art that is read ahead."""

import json
import math
import os
import struct
import threading

import numpy as np
import pytest

from game.core.errors import FileError
from game.stage.assets.models.model import load_model
from game.stage.assets.prefetch import Prefetcher

QUARTER_TURN = [0, 0, math.sin(math.pi / 4), math.cos(math.pi / 4)]
NO_TURN = [0, 0, 0, 1]


def arm(folder, path, keys, interpolation="LINEAR", **shoulder):
    """One triangle on one joint, with a clip of a second. Its joints are bytes and it has no normals."""
    data = {"asset": {"version": "2.0"}, "accessors": [], "bufferViews": []}
    content = bytearray()

    def accessor(rows, kind, number="<f4", code=5126):
        raw = np.array(rows, number).tobytes()
        data["bufferViews"].append({"buffer": 0, "byteOffset": len(content), "byteLength": len(raw)})
        view = len(data["accessors"])
        data["accessors"].append({"bufferView": view, "componentType": code, "count": len(rows), "type": kind})
        content.extend(raw)
        return view

    columns = {
        "POSITION": accessor([[0, 0, 0], [1, 0, 0], [0, 1, 0]], "VEC3"),
        "JOINTS_0": accessor([[0, 0, 0, 0]] * 3, "VEC4", "u1", 5121),
        "WEIGHTS_0": accessor([[1, 0, 0, 0]] * 3, "VEC4"),
    }
    times, values = accessor([0, 1], "SCALAR"), accessor(keys, f"VEC{len(keys[0])}")
    sampler = {"input": times, "output": values, "interpolation": interpolation}
    channel = {"sampler": 0, "target": {"node": 1, "path": path}}
    data |= {
        "buffers": [{"byteLength": len(content)}],
        "materials": [{"name": "round"}],
        "meshes": [{"primitives": [{"attributes": columns, "material": 0}]}],
        "nodes": [{"mesh": 0, "skin": 0}, {"name": "shoulder", **shoulder}],
        "skins": [{"joints": [1]}],
        "animations": [{"name": "move", "samplers": [sampler], "channels": [channel]}],
        "scenes": [{"nodes": [0, 1]}],
        "scene": 0,
    }
    text = json.dumps(data).encode()
    text += b" " * (-len(text) % 4)
    chunks = struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", len(content), b"BIN\0") + content
    file = folder / "arm.glb"
    file.write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks)
    return file


def hand_at(file, time_s):
    """Where the vertex that was bound 100 px to the right of the shoulder is."""
    model = load_model(file)
    hand = model.surfaces[0].rows[1]
    return (np.array([*hand[:3], 1]) @ model.rig.pose("move", time_s)[int(hand[16])])[:2].tolist()


def test_a_joint_turns_evenly_between_two_keyframes(tmp_path):
    file = arm(tmp_path, "rotation", [NO_TURN, QUARTER_TURN])
    assert hand_at(file, 1 / 3) == pytest.approx([86.6, -50], abs=0.1)


def test_a_joint_turns_the_shorter_way_round(tmp_path):
    file = arm(tmp_path, "rotation", [NO_TURN, [-part for part in QUARTER_TURN]])
    assert hand_at(file, 0.5) == pytest.approx([70.7, -70.7], abs=0.1)


def test_a_limb_is_stretched_along_itself_and_then_turned(tmp_path):
    file = arm(tmp_path, "rotation", [QUARTER_TURN, QUARTER_TURN], scale=[2, 1, 1])
    assert hand_at(file, 0.5) == pytest.approx([0, -200], abs=0.1)


def test_stepped_keys_hold_and_a_splines_tangents_are_not_taken_for_keys(tmp_path):
    assert hand_at(arm(tmp_path, "translation", [[0, 0, 0], [1, 0, 0]], "STEP"), 0.5) == pytest.approx([100, 0])
    spline = [[9, 9, 9], [0, 0, 0], [9, 9, 9], [9, 9, 9], [1, 0, 0], [9, 9, 9]]
    assert hand_at(arm(tmp_path, "translation", spline, "CUBICSPLINE"), 0.5) == pytest.approx([150, 0])


def read_ahead(file, read):
    done = threading.Event()

    def noting(path):
        try:
            return read(path)
        finally:
            done.set()

    ahead = Prefetcher(noting)
    ahead.start(file)
    done.wait()
    return ahead


def test_a_file_edited_after_it_was_read_ahead_is_read_again(tmp_path):
    file = tmp_path / "sheet"
    file.write_text("old")
    ahead = read_ahead(file, lambda path: path.read_text())
    file.write_text("new")
    os.utime(file, (0, 0))
    assert ahead.take(file) == "new"


def test_a_broken_file_that_was_read_ahead_is_reported_when_it_is_wanted(tmp_path):
    file = tmp_path / "cut.glb"
    file.write_bytes(b"glTF")
    with pytest.raises(FileError, match="not a whole glTF model"):
        read_ahead(file, load_model).take(file)
