"""Fills an artist's folder with our files to start from."""

from collections.abc import Sequence
from pathlib import Path

from game.core.mods.contents import names_in
from game.core.mods.library import make_mod_folder
from game.core.paths import shipped_root
from game.core.storage import write_bytes

FOLDERS = {"shaders": "shaders", "models": "models", "sprites": "assets/sprites"}
POST_FILE = "shaders/post.frag"
_POST = """#version 150
// Drawn over the whole scene. Edit it and save, and the lab shows the change.
uniform sampler2D p3d_Texture0;  // the scene
uniform float u_colour = 0.2;    // range 0 2
uniform float u_vignette = 0.6;  // range 0 2
uniform vec3 u_tint = vec3(1.0, 0.88, 0.7);  // colour

in vec2 v_uv;  // from 0 to 1 across the picture, from its bottom left corner
out vec4 o_colour;

void main() {
    vec3 scene = texture(p3d_Texture0, v_uv).rgb;
    float grey = dot(scene, vec3(0.3, 0.59, 0.11));
    float rim = dot(v_uv - 0.5, v_uv - 0.5);
    o_colour = vec4(mix(vec3(grey), scene, u_colour) * u_tint * (1.0 - u_vignette * rim), 1.0);
}
"""


def fill(folder: Path, kinds: Sequence[str] = ("shaders",)) -> int:
    """Copies what is missing and never overwrites. Returns how many files that was."""
    make_mod_folder(folder)
    ours = [f"{FOLDERS[kind]}/{name}" for kind in kinds for name in names_in(shipped_root() / FOLDERS[kind])]
    missing = [name for name in ours if not _has(folder, name)]
    for name in missing:
        write_bytes(folder / name, (shipped_root() / name).read_bytes(), keep_previous=False)
    return len(missing)


def start_post(folder: Path) -> Path:
    if not (folder / POST_FILE).exists():
        write_bytes(folder / POST_FILE, _POST.encode(), keep_previous=False)
    return folder / POST_FILE


def _has(folder: Path, name: str) -> bool:
    """Our `.glb` would hide an artist's `.gltf`."""
    return (folder / name).exists() or (folder / name.replace(".glb", ".gltf")).exists()
