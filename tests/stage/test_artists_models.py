"""A valid glTF in the place of one of ours is drawn right, or named in a note."""

import numpy as np
import pytest

from game.core.errors import FileNote
from game.core.paths import shipped_root
from game.stage.assets.models.rig import Puppet
from game.stage.geometry import PAGE
from tests.artist import differ
from tests.gltf_file import SQUARE, Gltf

BOX, BRUCE = "doomberg/box", "bruce/plumber"
RED, BLUE = (255, 0, 0), (0, 0, 255)


@pytest.fixture
def show(artist, stage):
    artist.go_live()

    def draw(file=None, name=BOX, **options):
        if file:
            artist.save(f"models/{name}.gltf", file.text())
        stage.screen.root.clear()
        stage.screen.root.fill(PAGE.corners, "#0000ff")
        stage.screen.root.model(name, 100, 150, **options)
        return stage.screenshot().crop((0, 0, 200, 300))

    return draw


def halves(picture):
    return picture.getpixel((90, 150)), picture.getpixel((110, 150))


def told(stage):
    (fault,) = stage.context.shaders.faults.distinct()
    return fault


def sparse(file):
    del file["accessors"][0]["bufferView"]
    places = {"bufferView": file.view(range(6), "u1"), "componentType": 5121}
    file["accessors"][0]["sparse"] = {"count": 6, "indices": places, "values": {"bufferView": 0}}


def quantised(file):
    file["extensionsUsed"] = file["extensionsRequired"] = ["KHR_mesh_quantization"]
    file.columns["POSITION"] = file.accessor(SQUARE * 5 * 32767, "i2", normalized=True)
    file.node["scale"] = [0.2] * 3


def interleaved(file):
    view = file.view(np.hstack((np.tile((0, 0, 1), (6, 1)), SQUARE)), byteStride=24)
    file["accessors"][0] |= {"bufferView": view, "byteOffset": 12}


def strip(file):
    file.primitive |= {"mode": 5, "indices": file.accessor([0, 1, 5, 2], "u1")}


def fan(file):
    file.primitive |= {"mode": 6, "indices": file.accessor([0, 1, 2, 5], "u2")}


def mirrored(file):
    file.node["scale"] = [-1, 1, 1]


def seen_from_behind(file):
    file.node["rotation"], file.material["doubleSided"] = [0, 1, 0, 0], True


def morphed(file):
    file.columns["POSITION"] = file.accessor(SQUARE / 2)
    file.primitive["targets"], file["meshes"][0]["weights"] = [{"POSITION": 0}], [0.5]


def placed_by_its_skeleton(file):
    file.columns["POSITION"] = file.accessor(SQUARE * 100)
    file.columns |= {"JOINTS_0": file.accessor([[0] * 4] * 6, "u1"), "WEIGHTS_0": file.accessor([[1, 0, 0, 0]] * 6)}
    file["nodes"].append({"scale": [0.01] * 3})
    file["skins"], file.node["skin"] = [{"joints": [1]}], 0


def without_a_scene(file):
    del file["scenes"]


@pytest.mark.parametrize(
    "change",
    [
        sparse,
        quantised,
        interleaved,
        strip,
        fan,
        mirrored,
        seen_from_behind,
        morphed,
        placed_by_its_skeleton,
        without_a_scene,
    ],
)
def test_each_way_of_writing_one_square_gives_one_picture(show, artist, change):
    plain, file = show(Gltf()), Gltf()
    assert halves(plain) == (RED, RED)
    change(file)
    assert not differ(show(file), plain)
    assert artist.faults == []


def test_a_gltf_finds_its_bin_beside_it_follows_it_and_reaches_nowhere_else(show, artist, stage):
    file = Gltf()
    artist.save(f"models/{BOX}.gltf", file.text("my%20box.bin"))
    assert told(stage).cause == "needs my box.bin beside it"
    ours = show()
    artist.save("models/doomberg/my box.bin", file.content)
    assert (halves(show()), artist.faults) == ((RED, RED), [])
    artist.save("secret.bin", file.content)
    artist.save(f"models/{BOX}.gltf", file.text("../../secret.bin"))
    assert "outside models/" in told(stage).cause
    (artist.folder / f"models/{BOX}.gltf").unlink()
    artist.look()
    assert not differ(show(), ours)


@pytest.mark.parametrize(
    ("mode", "seen"),
    [("OPAQUE", (RED, RED)), ("MASK", (RED, BLUE)), ("BLEND", ((204, 0, 51), (51, 0, 204)))],
)
def test_alpha_is_ignored_cut_or_blended_as_the_material_says(show, mode, seen):
    file = Gltf()
    file.paint((*RED, 204), (*RED, 51))
    file.material["alphaMode"] = mode
    assert np.array(halves(show(file))) == pytest.approx(np.array(seen), abs=2)


def test_a_texture_may_be_moved_and_use_a_second_set_of_coordinates(show):
    file = Gltf()
    file.paint(RED, (0, 255, 0), texCoord=1, extensions={"KHR_texture_transform": {"offset": [0.5, 0]}})
    assert halves(show(file)) == ((0, 255, 0), RED)


@pytest.mark.parametrize(
    ("extension", "word"),
    [("KHR_draco_mesh_compression", "Draco"), ("EXT_meshopt_compression", "meshopt"), ("EXT_texture_webp", "WebP")],
)
def test_what_we_cannot_read_is_named_and_ours_is_drawn(show, stage, extension, word):
    ours, file = show(), Gltf()
    file["extensionsUsed"] = file["extensionsRequired"] = [extension]
    assert not differ(show(file), ours)
    assert word in told(stage).cause
    del file["extensionsRequired"]
    assert halves(show(file)) == (RED, RED)


@pytest.mark.parametrize(
    ("placing", "side"),
    [({"scale": [300] * 3}, "12,000"), ({"scale": [0.001] * 3}, "0.04"), ({"translation": [5, 0, 0]}, "40")],
)
def test_a_model_that_is_far_off_in_size_or_place_is_fitted_with_a_note(show, stage, placing, side):
    file = Gltf()
    file.node |= placing
    red = np.argwhere((np.asarray(show(file)) == RED).all(axis=2))
    assert [*red.min(axis=0), *red.max(axis=0)] == pytest.approx([130, 80, 169, 119], abs=1)
    assert isinstance(told(stage), FileNote)
    assert f"it is {side} × {side} px and 0 deep, and has been fitted to our 40 × 40" in told(stage).cause


def test_a_bruce_without_a_clip_or_a_joint_is_refused_with_a_list(show, artist, stage):
    whole, idle = (shipped_root() / f"models/{BRUCE}.glb").read_bytes(), {"puppet": Puppet("idle")}
    ours = show(name=BRUCE, **idle)
    artist.save(
        f"models/{BRUCE}.glb", whole.replace(b'"name": "idle"', b'"name": "rest"').replace(b'"head"', b'"Head"')
    )
    assert told(stage).cause == "lacks the clips idle; and the joints head"
    artist.save(f"models/{BRUCE}.glb", (shipped_root() / f"models/{BOX}.glb").read_bytes())
    assert "lacks the clips" in told(stage).cause
    stage.context.models.forget(BRUCE)
    assert not differ(show(name=BRUCE, **idle), ours)


def test_a_bruce_made_for_the_first_release_is_used_and_walks_where_ours_swims(show, artist, stage):
    whole = (shipped_root() / f"models/{BRUCE}.glb").read_bytes()
    walking = show(name=BRUCE, puppet=Puppet("hustle", time_s=0.2))
    assert differ(show(name=BRUCE, puppet=Puppet("swim", time_s=0.2)), walking)
    artist.save(f"models/{BRUCE}.glb", whole.replace(b'"swim"', b'"Swim"').replace(b"-flipper", b"-Flipper"))
    assert artist.faults == []
    assert not differ(show(name=BRUCE, puppet=Puppet("swim", time_s=0.2)), walking)


def test_a_bruce_exported_at_another_scale_is_fitted_and_moves_as_ours_does(show, artist, stage):
    whole, waving = (shipped_root() / f"models/{BRUCE}.glb").read_bytes(), {"puppet": Puppet("wave", time_s=0.4)}
    ours = show(name=BRUCE, scale=0.5, **waving)
    artist.save(f"models/{BRUCE}.glb", whole.replace(b'"name": "armature"', b'"scale": [9, 9, 9]'))
    assert "fitted" in told(stage).cause
    assert np.abs(np.asarray(show(name=BRUCE, scale=0.5, **waving)).astype(int) - ours).mean() < 0.1


def test_a_sheet_that_lacks_a_sprite_or_is_broken_from_the_start_gives_way_to_ours(artist, stage):
    sprites = stage.context.sprites
    box = sprites["ui/star"].area
    for name, content in (("ui.json", '{"format": "cutaway.sprites", "version": 1, "sprites": {}}'), ("ui.png", "no")):
        artist.save(f"assets/sprites/{name}", content)
        sprites.forget("ui")
        assert (sprites["ui/star"].area, artist.faults) == (box, [(f"assets/sprites/{name}", "")])
