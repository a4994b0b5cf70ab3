"""Makes GLSL 1.50 of a file that was pasted from Shadertoy or glslViewer, and so has no `#version`."""

import re
from typing import NamedTuple

_HEAD = ("#version 150", "#extension GL_ARB_shader_bit_encoding : enable", "out vec4 cutaway_colour;")
_SHADERTOY_INPUTS = {
    "iResolution": "uniform vec3 iResolution;",
    "iTime": "uniform float iTime;",
    "iTimeDelta": "uniform float iTimeDelta;",
    "iFrame": "uniform int iFrame;",
    "iMouse": "uniform vec4 iMouse;",
    "iDate": "uniform vec4 iDate;",
    "iFrameRate": "const float iFrameRate = 60.0;",
    "iSampleRate": "const float iSampleRate = 44100.0;",
    "iChannelTime": "const float iChannelTime[4] = float[4](0.0, 0.0, 0.0, 0.0);",
    "iChannel0": "uniform sampler2D p3d_Texture0;\n#define iChannel0 p3d_Texture0",
    **{f"iChannel{number}": f"uniform sampler2D iChannel{number};" for number in (1, 2, 3)},
}
_CHANNEL_SIZES = ", ".join(f"vec3(textureSize(iChannel{number}, 0), 1.0)" for number in range(4))
_SHADERTOY_MAIN = (
    "void main() {",
    "    vec4 cutaway_pixel = vec4(0.0);",
    "    mainImage(cutaway_pixel, gl_FragCoord.xy);",
    "    cutaway_colour = vec4(clamp(cutaway_pixel.rgb, 0.0, 1.0), 1.0);",  # Shadertoy ignores alpha
    "}",
)


class Wrapping(NamedTuple):
    before: tuple[str, ...]
    after: tuple[str, ...] = ()
    renamed: tuple[tuple[str, str], ...] = ()
    """Words that 1.50 has dropped, with what stands in their place."""


def wrapping_for(code: str) -> Wrapping | None:
    """Given all of a file's code. It is None for a file of neither kind."""
    words = set(re.findall(r"\w+", code))
    if "mainImage" in words:
        return Wrapping((*_HEAD, *_shadertoy_inputs(code, words)), _SHADERTOY_MAIN)
    if "gl_FragColor" in words:
        return Wrapping(_HEAD, renamed=(("gl_FragColor", "cutaway_colour"), ("varying", "in")))
    return None


def _shadertoy_inputs(code: str, words: set[str]) -> list[str]:
    """Only those that it names and has not declared itself: one that names no clock can be drawn less often."""
    lines = []
    if "iChannelResolution" in words:
        words |= {f"iChannel{number}" for number in range(4)}
        lines.append(f"#define iChannelResolution vec3[4]({_CHANNEL_SIZES})")
    declared = set(re.findall(r"\buniform\s+\w+\s+(\w+)", code))
    for name, declaration in _SHADERTOY_INPUTS.items():
        if name in words - declared:
            lines += declaration.split("\n")
    return lines
