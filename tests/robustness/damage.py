"""Seeded damage to a good file: to its bytes, to its values, and to the grids drawn in it."""

import copy
import json

# fmt: off
NUMBERS = (
    0, 1, -1, 2, 3, 4, 10, 20, 60, 200, 300, 301, 580, 720, 800, 1280, 1400, -200, -600, 3600, 10_000, 20_000, -20_000,
    0.1, -0.0, 1e-9, 5e-324, 1e6, 1e18, 1e308, -1e308, 2**31, 2**63 - 1, 1 - 2**63, 2**64, float("nan"), float("inf"),
)
WORDS = (
    "", " ", "\n", "a\nb", "\0", "\x01red\x01", "\x1b[2J", "\ud800", "../../x", "{0}%s", "ß", "İ", "🔧", "שלום",
    "W" * 60, "x" * 5000, "1", "ball", "portal", "seesaw", "bridge", "bruce", "tool", "boiler", "drive",
)
# fmt: on
OTHERS = (None, True, False, [], {}, [[]], [0], [0, 0], [None], {"": {}}, {"\ud800": 1}, {"a\nb": 1})
GRID_SIGNS = "─│┌┐└┘├┤┬┴┼═║╔╗╚╝╠╣╦╩╬M1234VGBTSDP=_H@CRJWK... \t\n"
SPLINTERS = (
    b"\0",
    b"\xff",
    b"\xef\xbb\xbf",
    b"\r",
    b"\n",
    b"\\",
    b'"',
    b"'''",
    b"[",
    b"{",
    b"}",
    b",",
    b"-",
    b"e99",
    b"/*",
)


def scrambled(luck, content):
    """Bytes flipped, lost, repeated, added or cut off."""
    content = bytearray(content)
    for _ in range(luck.choice((1, 1, 2, 5))):
        at, span = luck.randrange(len(content) + 1), luck.randint(1, 30)
        match luck.randrange(6):
            case 0:
                content[at : at + 1] = luck.randbytes(1)
            case 1:
                del content[at : at + span]
            case 2:
                content[at:at] = content[at : at + span]
            case 3:
                content[at:at] = luck.choice(SPLINTERS)
            case 4:
                content[at : at + 1] = str(luck.randrange(10)).encode()
            case _:
                del content[at:]
    return bytes(content)


def tampered(luck, data):
    """Still well formed, but with values that are missing, repeated, extreme or of the wrong type."""
    data = copy.deepcopy(data)
    for _ in range(luck.choice((1, 1, 1, 2, 4))):
        if not (slots := list(_slots(data))):
            break
        holder, key = luck.choice(slots)
        match luck.randrange(12):
            case 0:
                del holder[key]
            case 1:
                holder[key] = copy.deepcopy(luck.choice((*NUMBERS, *WORDS, *OTHERS)))
            case 2 if isinstance(holder, list):
                holder += [copy.deepcopy(holder[key]) for _ in range(luck.choice((1, 5, 40)))]
            case _:
                holder[key] = _of_the_same_type(luck, holder[key])
    return data


def _slots(holder):
    for key, value in holder.items() if isinstance(holder, dict) else enumerate(holder):
        if key not in ("format", "version"):
            yield from [(holder, key)] * (8 if _is_grid(value) else 1)
        if isinstance(value, dict | list):
            yield from _slots(value)


def _is_grid(value):
    return isinstance(value, str) and value.count("\n") > 1


def _of_the_same_type(luck, value):
    """Most of these get past the reader, and so try what lies behind it."""
    match value:
        case bool():
            return not value
        case int() | float():
            return luck.choice((luck.choice(NUMBERS), value + luck.randint(-3, 3), -value))
        case str() if _is_grid(value):
            at = luck.choice([at for at, sign in enumerate(value) if sign != "." or luck.random() < 0.3])
            return value[:at] + luck.choice(GRID_SIGNS) + value[at + 1 :]
        case str() if value.startswith('{"version"'):
            return json.dumps(tampered(luck, json.loads(value)))
        case str():
            return luck.choice(WORDS)
        case list():
            return luck.sample(value, luck.randint(0, len(value)))
    return copy.deepcopy(luck.choice(OTHERS))
