"""Compiles a shader's untouched sliders and pickers as constants: llvmpipe reads a uniform again at every pixel."""

import re
from collections.abc import Sequence

from game.stage.shaders.source import ShaderSource
from game.stage.shaders.uniforms import Uniform

_LONE_UNIFORM = re.compile(r"\s*uniform\s+\w+\s+\w+\s*=\s*(?:[-+\d.]+|vec\d\([-+\d., ]+\))\s*;")


def with_constants(fragment: ShaderSource, untouched: Sequence[Uniform]) -> str:
    constants = {
        each.line: f"const {each.kind} {each.name} = {each.kind}({', '.join(map(repr, each.start))});"
        for each in untouched
        if not each.whole and _LONE_UNIFORM.fullmatch(each.line.code)
    }
    return "".join(f"{constants.get(line, line.code)}\n" for line in fragment.lines)
