"""The Steamworks SDK's folder: its libraries, and a check of our declarations against its headers."""

import ctypes
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from game.core.errors import CutawayError
from game.steam import api

LIBRARIES = {
    "windows": f"win64/{api.LIBRARY_FILES['win32']}",
    "linux": f"linux64/{api.LIBRARY_FILES['linux']}",
    "macos": f"osx/{api.LIBRARY_FILES['darwin']}",
}
_C_TYPES: dict[str, Any] = {
    "void": None,
    "bool": ctypes.c_bool,
    "unsigned char": ctypes.c_uint8,
    "int": ctypes.c_int,
    "unsigned int": ctypes.c_uint32,
    "unsigned long long": ctypes.c_uint64,
    "CSteamID": ctypes.c_uint64,
    "char *": ctypes.c_char_p,
    "const char *": ctypes.c_char_p,
}
_ENUM_VALUES = {
    "INIT_OK": "k_ESteamAPIInitResult_OK",
    "RESULT_OK": "k_EResultOK",
    "RESULT_FILE_NOT_FOUND": "k_EResultFileNotFound",
    "NO_ANSWER": "k_EResultNone",
    "RESULT_NO_CONNECTION": "k_EResultNoConnection",
    "RESULT_ACCESS_DENIED": "k_EResultAccessDenied",
    "RESULT_TIMEOUT": "k_EResultTimeout",
    "RESULT_LIMIT_EXCEEDED": "k_EResultLimitExceeded",
    "SORT_ASCENDING": "k_ELeaderboardSortMethodAscending",
    "SORT_DESCENDING": "k_ELeaderboardSortMethodDescending",
    "DISPLAY_NUMERIC": "k_ELeaderboardDisplayTypeNumeric",
    "DISPLAY_MILLISECONDS": "k_ELeaderboardDisplayTypeTimeMilliSeconds",
    "REQUEST_FRIENDS": "k_ELeaderboardDataRequestFriends",
    "UPLOAD_KEEP_BEST": "k_ELeaderboardUploadScoreMethodKeepBest",
    "WORKSHOP_COMMUNITY_FILE": "k_EWorkshopFileTypeCommunity",
    "KEYBOARD_SINGLE_LINE": "k_EFloatingGamepadTextInputModeModeSingleLine",
    "WEB_PAGE_DEFAULT": "k_EActivateGameOverlayToWebPageMode_Default",
}


class Sdk:
    def __init__(self, folder: Path) -> None:
        """Either the folder `sdk` from Valve's archive, or the one that holds it."""
        root = folder / "sdk" if (folder / "sdk").is_dir() else folder
        self.libraries = {system: root / "redistributable_bin" / name for system, name in LIBRARIES.items()}
        self._headers = root / "public" / "steam"
        for needed in (*self.libraries.values(), self._headers / "steam_api.json"):
            if not needed.is_file():
                raise CutawayError(f"SDK: {folder} is not a Steamworks SDK, as it has no {needed.relative_to(root)}")

    def check(self) -> None:
        if differing := list(differences(self._headers)):
            raise CutawayError(f"SDK: game/steam/api.py does not match this SDK in {', '.join(differing)}")


def differences(headers: Path) -> Iterator[str]:
    """The name of each function, structure, callback or value that we declare otherwise than these headers do."""
    described = json.loads((headers / "steam_api.json").read_bytes())
    source = "".join(path.read_text(errors="replace") for path in sorted(headers.glob("steam_api*.h")))
    aliases = {each["typedef"]: each["type"] for each in described["typedefs"]} | {"uint64_steamid": "uint64"}

    def c_type(name: str) -> Any:
        while name in aliases:
            name = aliases[name]
        return _C_TYPES.get(name, ctypes.c_void_p if name.endswith("*") else name.startswith("E") and ctypes.c_int)

    def types_in(declarations: list[str]) -> list[Any]:
        return [c_type(re.sub(r"\s*\w+$", "", each.strip())) for each in declarations if each.strip()]

    functions = dict(api.FUNCTIONS)
    for interface, methods in api.METHODS.items():
        for name, (result, *arguments) in methods.items():
            functions[f"ISteam{interface}_{name}"] = (result, ctypes.c_void_p, *arguments)
    for name, ours in functions.items():
        found = re.search(rf"^S_API (.+?)(?: S_CALLTYPE)? SteamAPI_{name}\((.*)\);", source, re.MULTILINE)
        if not found or (c_type(found[1]), *types_in(found[2].split(","))) != ours:
            yield name
    yield from (interface for interface, names in api.ACCESSORS.items() if not any(name in source for name in names))

    structures = {each["struct"]: each for each in (*described["structs"], *described["callback_structs"])}
    fields = {name: [c_type(field["fieldtype"]) for field in each["fields"]] for name, each in structures.items()}
    if message := re.search(r"struct CallbackMsg_t\s*\{(.*?)\}", re.sub("//.*", "", source), re.DOTALL):
        fields["CallbackMsg_t"] = types_in(message[1].split(";"))
    yield from (name for name, ours in api.STRUCTURES.items() if fields.get(name) != list(ours.values()))
    yield from (name for name, ours in api.CALLBACKS.items() if structures.get(name, {}).get("callback_id") != ours)

    values = {value["name"]: value["value"] for each in described["enums"] for value in each["values"]}
    values |= dict(re.findall(r"(k_ESteamAPIInitResult_\w+) = (\d+)", source))
    yield from (ours for ours, theirs in _ENUM_VALUES.items() if values.get(theirs) != str(getattr(api, ours)))
