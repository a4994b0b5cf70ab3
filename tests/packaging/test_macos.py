"""Apple's rule on SDK versions, on libraries made up for the purpose."""

import struct

import pytest

from game.core.errors import CutawayError
from native import macho
from native.macos import check_sdk_versions


def library(room, *commands):
    """An Intel library with one section, which begins `room` bytes after its load commands."""
    length = 152 + sum(map(len, commands))
    section = struct.pack("<48xI28x", 32 + length + room)
    header = bytes.fromhex("cffaedfe 07000001") + struct.pack("<8x2I8x", 1 + len(commands), length)
    return header + struct.pack("<2I64x", 0x19, 152) + section + b"".join(commands) + bytes(room) + b"\0\0code"


def test_a_library_that_names_no_sdk_is_given_one_and_its_code_stays_in_place():
    before = library(room=16)
    after = macho.with_sdk_version(before)
    assert (macho.sdk_of(before), macho.sdk_of(after)) == (None, (10, 9))
    assert (len(after), after[-6:]) == (len(before), b"\0\0code")


@pytest.mark.parametrize(
    ("code", "passes"),
    [
        (library(0, struct.pack("<6I", 0x32, 24, 1, 11 << 16, 14 << 16, 0)), True),
        (library(0, struct.pack("<4I", 0x24, 16, 0x0A0600, 0x0A0800)), False),
        (macho.with_sdk_version(library(room=15)), False),
    ],
    ids=["new", "too old", "no room to say"],
)
def test_the_build_checks_every_binary_in_the_bundle(tmp_path, code, passes):
    (tmp_path / "Resources").mkdir()
    (tmp_path / "Resources/any.so").write_bytes(code)
    (tmp_path / "Info.plist").write_text("no binary")
    if passes:
        assert check_sdk_versions(tmp_path) is None
    else:
        with pytest.raises(CutawayError, match=r"any\.so names no macOS SDK of 10\.9"):
            check_sdk_versions(tmp_path)
