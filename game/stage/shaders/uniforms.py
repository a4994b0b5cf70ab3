"""The uniforms that a shader declares: what each starts at, and the control that its comment asks for."""

import ast
import math
import operator
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from game.stage.shaders.source import Line, ShaderSource

STAGE_INPUTS = ("u_time", "u_motion", "u_viewport", "u_oblique", "u_slice", "u_joints")
"""Uniforms that the stage sets."""
BORROWED_INPUTS = {
    **{"u_resolution": "vec2", "u_mouse": "vec2", "u_delta": "float", "u_frame": "int"},  # glslViewer's
    **{"iResolution": "vec3", "iMouse": "vec4", "iTime": "float", "iTimeDelta": "float", "iFrame": "int"},
    "iDate": "vec4",
}
"""The stage sets these too, unless a shader gives one another type, an initialiser or a control."""
LONGEST_ARRAY = 1024
MOST_UNIFORMS = 200

Numbers = tuple[float, ...]

_KIND = r"(?:(?:lowp|mediump|highp)\s+)?(float|u?int|bool|[ibu]?vec[234]|sampler2D)"
_UNIFORM = re.compile(rf"\buniform\s+{_KIND}\s+([^;]{{1,2000}});")
_DECLARATOR = re.compile(r"\s*(\w+)\s*(?:\[\s*(\w+)\s*\]\s*)?(?:=(.*))?", re.DOTALL)
_CONSTANT = re.compile(r"\bconst\s+\w+\s+(\w+)\s*=([^;]+)|#\s*define\s+(\w+)\b(.+)")
_NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
_RANGE = re.compile(rf"range[\s:]+({_NUMBER})(?:[\s,]|to|\.\.)+({_NUMBER})", re.IGNORECASE)
_PICTURE = re.compile(r'picture[\s:]+"?(.+?\.(?:png|jpe?g))\b', re.IGNORECASE)
_OPERATORS: dict[type, Callable[[float, float], float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}


@dataclass(frozen=True)
class Uniform:
    name: str
    kind: str
    line: Line
    start: Numbers
    """Its initialiser, or zeros. Nothing, for a sampler."""
    limits: tuple[float, float] | None = None
    colour: bool = False
    picture: str = ""

    @property
    def whole(self) -> bool:
        return not self.kind.startswith(("float", "vec"))

    @property
    def adjustable(self) -> bool:
        return self.colour or self.limits is not None


def uniforms_in(source: ShaderSource) -> Iterator[Uniform]:
    """Numbers, vectors, their arrays and 2D samplers, leaving out those that the stage and Panda3D set."""
    number = 0
    for found in _UNIFORM.finditer(source.text):
        line, note = source.line_at(found.start()), source.line_at(found.end() - 1).note
        for declared in filter(None, map(_DECLARATOR.fullmatch, _between_commas(found[2]))):
            if (number := number + 1) > MOST_UNIFORMS:
                raise line.error(f"a shader may have {MOST_UNIFORMS} uniforms")
            name, count, initialiser = declared.groups()
            if not (name.startswith("p3d_") or name in STAGE_INPUTS):
                start = _start(source, line, found[1], count or "1", initialiser or "0")
                uniform = _with_control(Uniform(name, found[1], line, start), note, array=count is not None)
                if BORROWED_INPUTS.get(name) != uniform.kind or count or initialiser or uniform.adjustable:
                    yield uniform


def _between_commas(text: str) -> list[str]:
    parts, depth = [""], 0
    for letter in text:
        depth += (letter == "(") - (letter == ")")
        if letter == "," and not depth:
            parts.append("")
        else:
            parts[-1] += letter
    return parts


def _width(kind: str) -> int:
    return int(kind[-1]) if kind[-1].isdigit() else 1


def _start(source: ShaderSource, line: Line, kind: str, count: str, initialiser: str) -> Numbers:
    """Panda3D overwrites a uniform's initialiser and refuses to draw while one is unset, so we work it out."""
    if kind == "sampler2D":
        return ()
    try:
        length = int(_numbers(count, source)[0])
        numbers = _numbers(initialiser, source)
    except (SyntaxError, ValueError, ArithmeticError, RecursionError, MemoryError, IndexError):
        raise line.error("a uniform's initialiser may hold only numbers, constants, vectors and + - * /") from None
    if not 0 < length <= LONGEST_ARRAY or not numbers or not all(abs(number) < 2**31 for number in numbers):
        raise line.error("this uniform's size or initialiser is out of range")
    size = _width(kind) * length
    return (numbers * size)[:size]


@lru_cache(maxsize=1)
def _constants(text: str) -> dict[str, str]:
    """What each constant and macro stands for. The first of a name wins."""
    return {found[1] or found[3]: found[2] or found[4] for found in reversed(list(_CONSTANT.finditer(text)))}


def _numbers(expression: str, source: ShaderSource) -> Numbers:
    def value(node: ast.expr) -> Numbers:
        match node:
            case ast.Constant(value=int() | float() as number):
                return (float(number),)
            case ast.Name(id="true" | "false" as truth):
                return (float(truth == "true"),)
            case ast.Name(id=name) if name in _constants(source.text):
                if name in within:
                    raise ValueError(name)
                if name not in known:
                    within.append(name)
                    known[name] = parsed(_constants(source.text)[name])
                    within.pop()
                return known[name]
            case ast.UnaryOp(op=ast.USub() | ast.UAdd() as sign, operand=operand):
                return tuple(-part if isinstance(sign, ast.USub) else part for part in value(operand))
            case ast.BinOp(left=left, op=op, right=right) if type(op) in _OPERATORS:
                first, second = value(left), value(right)
                size = max(len(first), len(second))
                return tuple(map(_OPERATORS[type(op)], (first * size)[:size], (second * size)[:size]))
            case ast.Call(func=ast.Name(id=maker), args=arguments):
                parts = tuple(part for argument in arguments for part in value(argument))[: 4 * LONGEST_ARRAY]
                if maker in ("array", "radians"):
                    return parts if maker == "array" else tuple(map(math.radians, parts))
                if re.fullmatch(_KIND, maker):
                    return (parts * 4)[: _width(maker)]
        raise ValueError(expression)

    def parsed(text: str) -> Numbers:
        text = re.sub(r"\w+\s*\[\w*\]\s*\(", "array(", " ".join(text.split()))
        return value(ast.parse(re.sub(r"(?<=[\d.])[fFuU]\b", "", text), mode="eval").body)

    known: dict[str, Numbers] = {}
    within: list[str] = []
    return parsed(expression)


def _with_control(plain: Uniform, note: str, *, array: bool) -> Uniform:
    name, kind, line, start = plain.name, plain.kind, plain.line, plain.start
    word = re.split(r"[\s:;,]", note.lower(), maxsplit=1)[0]
    if word == "picture" and kind == "sampler2D":
        if not (picture := _PICTURE.match(note)):
            raise line.error("a picture is written // picture NAME.png, or NAME.jpg")
        return Uniform(name, kind, line, start, picture=picture[1])
    if array or kind == "sampler2D":
        return plain
    if word == "range":
        limits = _RANGE.match(note)
        if not limits or not -(2**31) < float(limits[1]) < float(limits[2]) < 2**31:
            raise line.error("a range is written // range LOW HIGH, with LOW below HIGH")
        return Uniform(name, kind, line, start, (float(limits[1]), float(limits[2])))
    return Uniform(name, kind, line, start, colour=word in ("colour", "color") and kind in ("vec3", "vec4"))
