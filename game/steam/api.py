"""The functions and structures of Steamworks' flat API that we use, as SDK 1.65 declares them."""

import ctypes
import sys
from ctypes import c_bool, c_char_p, c_int, c_int32, c_uint8, c_uint32, c_uint64, c_void_p
from pathlib import Path
from typing import Any

LIBRARY_FILES = {"linux": "libsteam_api.so", "win32": "steam_api64.dll", "darwin": "libsteam_api.dylib"}
PACKING = 8 if sys.platform == "win32" else 4
"""How Steam aligns the fields of its structures, in bytes."""

ACCESSORS = {
    "Apps": ("SteamAPI_SteamApps_v009", "SteamAPI_SteamApps_v008"),
    "Friends": ("SteamAPI_SteamFriends_v018",),
    "UGC": ("SteamAPI_SteamUGC_v021",),
    "User": ("SteamAPI_SteamUser_v023",),
    "UserStats": ("SteamAPI_SteamUserStats_v013",),
    "Utils": ("SteamAPI_SteamUtils_v011", "SteamAPI_SteamUtils_v010"),
}
"""The function that gives each interface, newest first. The older ones are those of SDK 1.63."""

FUNCTIONS: dict[str, tuple[Any, ...]] = {
    "InitFlat": (c_int, c_void_p),
    "Shutdown": (None,),
    "GetHSteamPipe": (c_int32,),
    "ManualDispatch_Init": (None,),
    "ManualDispatch_RunFrame": (None, c_int32),
    "ManualDispatch_GetNextCallback": (c_bool, c_int32, c_void_p),
    "ManualDispatch_FreeLastCallback": (None, c_int32),
    "ManualDispatch_GetAPICallResult": (c_bool, c_int32, c_uint64, c_void_p, c_int, c_int, c_void_p),
}
"""Each one's result, then its arguments. Its full name begins with `SteamAPI_`."""

METHODS: dict[str, dict[str, tuple[Any, ...]]] = {
    "Apps": {"GetCurrentGameLanguage": (c_char_p,)},
    "Friends": {
        "GetFriendPersonaName": (c_char_p, c_uint64),
        "SetRichPresence": (c_bool, c_char_p, c_char_p),
        "ActivateGameOverlayToWebPage": (None, c_char_p, c_int),
    },
    "UGC": {
        "GetNumSubscribedItems": (c_uint32, c_bool),
        "GetSubscribedItems": (c_uint32, c_void_p, c_uint32, c_bool),
        "GetItemInstallInfo": (c_bool, c_uint64, c_void_p, c_char_p, c_uint32, c_void_p),
        "CreateItem": (c_uint64, c_uint32, c_int),
        "StartItemUpdate": (c_uint64, c_uint32, c_uint64),
        "SetItemTitle": (c_bool, c_uint64, c_char_p),
        "SetItemContent": (c_bool, c_uint64, c_char_p),
        "SetItemPreview": (c_bool, c_uint64, c_char_p),
        "SubmitItemUpdate": (c_uint64, c_uint64, c_char_p),
        "GetItemUpdateProgress": (c_int, c_uint64, c_void_p, c_void_p),
    },
    "User": {"GetSteamID": (c_uint64,)},
    "UserStats": {
        "GetAchievement": (c_bool, c_char_p, c_void_p),
        "SetAchievement": (c_bool, c_char_p),
        "StoreStats": (c_bool,),
        "FindOrCreateLeaderboard": (c_uint64, c_char_p, c_int, c_int),
        "DownloadLeaderboardEntries": (c_uint64, c_uint64, c_int, c_int, c_int),
        "GetDownloadedLeaderboardEntry": (c_bool, c_uint64, c_int, c_void_p, c_void_p, c_int),
        "UploadLeaderboardScore": (c_uint64, c_uint64, c_int, c_int32, c_void_p, c_int),
    },
    "Utils": {
        "GetAppID": (c_uint32,),
        "ShowFloatingGamepadTextInput": (c_bool, c_int, c_int, c_int, c_int, c_int),
    },
}
"""The same for `SteamAPI_ISteamINTERFACE_METHOD`, whose first argument, the interface, is left out."""

CALLBACKS = {
    "GameOverlayActivated_t": 331,
    "SteamAPICallCompleted_t": 703,
    "SteamShutdown_t": 704,
    "LeaderboardFindResult_t": 1104,
    "LeaderboardScoresDownloaded_t": 1105,
    "LeaderboardScoreUploaded_t": 1106,
    "CreateItemResult_t": 3403,
    "SubmitItemUpdateResult_t": 3404,
    "ItemInstalled_t": 3405,
    "UserSubscribedItemsListChanged_t": 3418,
}
STRUCTURES: dict[str, dict[str, Any]] = {
    "CallbackMsg_t": {"user": c_int32, "callback": c_int, "data": c_void_p, "size": c_int},
    "GameOverlayActivated_t": {"active": c_uint8, "by_user": c_bool, "app": c_uint32, "process": c_uint32},
    "SteamAPICallCompleted_t": {"call": c_uint64, "callback": c_int, "size": c_uint32},
    "SteamShutdown_t": {},
    "LeaderboardFindResult_t": {"board": c_uint64, "found": c_uint8},
    "LeaderboardScoresDownloaded_t": {"board": c_uint64, "entries": c_uint64, "count": c_int},
    "LeaderboardScoreUploaded_t": {
        "success": c_uint8,
        "board": c_uint64,
        "score": c_int32,
        "changed": c_uint8,
        "rank": c_int,
        "rank_before": c_int,
    },
    "LeaderboardEntry_t": {"user": c_uint64, "rank": c_int32, "score": c_int32, "details": c_int32, "file": c_uint64},
    "CreateItemResult_t": {"result": c_int, "item": c_uint64, "needs_agreement": c_bool},
    "SubmitItemUpdateResult_t": {"result": c_int, "needs_agreement": c_bool, "item": c_uint64},
    "ItemInstalled_t": {"app": c_uint32, "item": c_uint64, "legacy_file": c_uint64, "manifest": c_uint64},
    "UserSubscribedItemsListChanged_t": {"app": c_uint32},
}

# Values of the SDK's enums.
INIT_OK = 0
NO_ANSWER = 0
RESULT_OK = 1
RESULT_NO_CONNECTION = 3
RESULT_FILE_NOT_FOUND = 9
RESULT_ACCESS_DENIED = 15
RESULT_TIMEOUT = 16
RESULT_LIMIT_EXCEEDED = 25
SORT_ASCENDING, SORT_DESCENDING = 1, 2
DISPLAY_NUMERIC, DISPLAY_MILLISECONDS = 1, 3
REQUEST_FRIENDS = 2
UPLOAD_KEEP_BEST = 1
WORKSHOP_COMMUNITY_FILE = 0
KEYBOARD_SINGLE_LINE = 0
WEB_PAGE_DEFAULT = 0


class Api:
    """The loaded library. Making one raises OSError if it cannot be loaded, and AttributeError if it is too old."""

    def __init__(self, path: Path, packing: int = PACKING) -> None:
        self._library = ctypes.CDLL(str(path))
        self._interfaces: dict[str, int] = {}
        self._functions = {name: self._declare(name, *types) for name, types in FUNCTIONS.items()}
        self._methods = {
            name: (interface, self._declare(f"ISteam{interface}_{name}", result, c_void_p, *arguments))
            for interface, methods in METHODS.items()
            for name, (result, *arguments) in methods.items()
        }
        self.structures: dict[str, Any] = {
            name: type(name, (ctypes.Structure,), {"_layout_": "ms", "_pack_": packing, "_fields_": [*fields.items()]})
            for name, fields in STRUCTURES.items()
        }

    def find_interfaces(self) -> bool:
        """Once Steam has been started. Whether it offers them all."""
        for interface, names in ACCESSORS.items():
            for name in reversed(names):
                if accessor := getattr(self._library, name, None):
                    accessor.restype = c_void_p
                    self._interfaces[interface] = accessor()
        return all(self._interfaces.get(interface) for interface in ACCESSORS)

    def call(self, name: str, *arguments: object) -> Any:
        """Any of `FUNCTIONS` or `METHODS`, by its short name. Text goes in as UTF-8."""
        encoded = [each.encode(errors="surrogateescape") if isinstance(each, str) else each for each in arguments]
        if name in self._functions:
            return self._functions[name](*encoded)
        interface, method = self._methods[name]
        return method(self._interfaces[interface], *encoded)

    def _declare(self, name: str, result: Any, *arguments: Any) -> Any:
        function = getattr(self._library, f"SteamAPI_{name}")
        function.restype, function.argtypes = result, arguments
        return function
