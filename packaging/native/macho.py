"""As much of Apple's Mach-O format as a Mac build made elsewhere needs."""

import struct
from collections.abc import Iterator

_FAT = bytes.fromhex("cafebabe")
_STARTS = {"x86_64": bytes.fromhex("cffaedfe 07000001"), "arm64": bytes.fromhex("cffaedfe 0c000001")}
_HEADER_BYTES = 32
_PAGE_BYTES = 16384
_SYMBOL_TABLE, _LOAD_LIBRARY, _SEGMENT, _SIGNATURE = 0x02, 0x0C, 0x19, 0x1D
_VERSION_MIN_MACOSX, _BUILD_VERSION = 0x24, 0x32
_SDK_OFFSETS = {_VERSION_MIN_MACOSX: 12, _BUILD_VERSION: 16}
OLDEST_SDK = (10, 9)
"""Apple notarises nothing that was linked with an older one, or that does not say."""


def code_by_processor(file: bytes) -> dict[str, bytes]:
    """The parts of a file, universal or not, that our two kinds of Mac run."""
    parts = [file[start:end] for start, end in _spans(file)]
    return {name: part for name, start in _STARTS.items() for part in parts if part.startswith(start)}


def libraries_of(code: bytes) -> Iterator[str]:
    for kind, at, size in _commands(code):
        if kind == _LOAD_LIBRARY:
            (name_at,) = struct.unpack_from("<I", code, at + 8)
            yield code[at + name_at : at + size].partition(b"\0")[0].decode()


def sdk_of(code: bytes) -> tuple[int, int] | None:
    for kind, at, _ in _commands(code):
        if kind in _SDK_OFFSETS:
            _, minor, major = struct.unpack_from("<BBH", code, at + _SDK_OFFSETS[kind])
            return major, minor
    return None


def with_sdk_version(code: bytes) -> bytes:
    """Adds a load command that names `OLDEST_SDK`, if the header has room for one."""
    count, length = struct.unpack_from("<2I", code, 16)
    version = OLDEST_SDK[0] << 16 | OLDEST_SDK[1] << 8
    command = struct.pack("<4I", _VERSION_MIN_MACOSX, 16, version, version)
    at, end = _HEADER_BYTES + length, _HEADER_BYTES + length + len(command)
    if end > _first_section_at(code) or any(code[at:end]):
        return code
    return code[:16] + struct.pack("<2I", count + 1, length + len(command)) + code[24:at] + command + code[end:]


def signable(program: bytes, processor: str) -> bytes:
    """The freezer puts our modules after the program's end, and `codesign` refuses a file with such a tail.

    So the last table, of strings, is stretched over them. They stay at the offset where the program reads them.
    """
    tail_at = max(end for _, end in _spans(program))
    code = bytearray(code_by_processor(program)[processor].ljust(tail_at, b"\0") + program[tail_at:])
    for kind, at, size in _commands(bytes(code)):
        if kind == _SEGMENT and code[at + 8 : at + 24].startswith(b"__LINKEDIT"):
            (start,) = struct.unpack_from("<Q", code, at + 40)
            length = len(code) - start
            struct.pack_into("<3Q", code, at + 32, -(-length // _PAGE_BYTES) * _PAGE_BYTES, start, length)
        elif kind == _SYMBOL_TABLE:
            (strings_at,) = struct.unpack_from("<I", code, at + 16)
            struct.pack_into("<I", code, at + 20, len(code) - strings_at)
        elif kind == _SIGNATURE:  # always the last command, and void since the freezer changed the program
            count, length = struct.unpack_from("<2I", code, 16)
            struct.pack_into("<2I", code, 16, count - 1, length - size)
            code[at : at + size] = bytes(size)
    return bytes(code)


def _first_section_at(code: bytes) -> int:
    """Where the header's room ends. A segment's command is 72 bytes, and 80 more for each section."""
    segments = [(at, size) for kind, at, size in _commands(code) if kind == _SEGMENT]
    sections = [section for at, size in segments for section in range(at + 72, at + size, 80)]
    return min(filter(None, (struct.unpack_from("<I", code, section + 48)[0] for section in sections)), default=0)


def _spans(file: bytes) -> list[tuple[int, int]]:
    if not file.startswith(_FAT):
        return [(0, len(file))]
    table = file[8 : 8 + 20 * int.from_bytes(file[4:8], "big")]
    return [(start, start + size) for _, _, start, size, _ in struct.iter_unpack(">5I", table)]


def _commands(code: bytes) -> Iterator[tuple[int, int, int]]:
    """Each load command's kind, offset and size."""
    at = _HEADER_BYTES
    for _ in range(int.from_bytes(code[16:20], "little")):
        kind, size = struct.unpack_from("<2I", code, at)
        yield kind, at, size
        at += size
