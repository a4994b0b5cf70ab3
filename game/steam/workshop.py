"""The Workshop items that the player has subscribed to, and publishing a folder as one."""

import ctypes
from collections.abc import Callable, Generator
from ctypes import byref, c_uint32, c_uint64
from pathlib import Path
from typing import Any

from game.steam import api
from game.steam.client import Client, Task

_LONGEST_TITLE_BYTES = 128
_LONGEST_PATH_BYTES = 4096


def installed_items(client: Client) -> dict[int, Path]:
    """The folder of each that Steam has finished downloading, by its id."""
    count = client.call("GetNumSubscribedItems", False)
    items, folders = (c_uint64 * count)(), {}
    for item in items[: client.call("GetSubscribedItems", items, count, False)]:
        folder = ctypes.create_string_buffer(_LONGEST_PATH_BYTES)
        if client.call("GetItemInstallInfo", item, byref(c_uint64()), folder, len(folder), byref(c_uint32())):
            folders[item] = Path(folder.value.decode(errors="surrogateescape"))
    return folders


class Subscriptions:
    """It follows Steam's news, so that its `folders` can be read at any time, from any thread."""

    def __init__(self, client: Client) -> None:
        self._client = client
        self._refresh(None)
        client.on("ItemInstalled_t", self._refresh)
        client.on("UserSubscribedItemsListChanged_t", self._refresh)

    def folders(self) -> list[Path]:
        return self._folders

    def _refresh(self, news: object) -> None:
        self._folders = list(installed_items(self._client).values())


class Upload:
    """Sends a folder to the Workshop: as a new version of `item`, or as a new item for 0 or one that was deleted."""

    def __init__(self, client: Client, item: int, title: str, folder: Path, preview: Path | None) -> None:
        self.item = item
        self.needs_agreement = False
        """Whether the item stays hidden until its author accepts the Workshop's terms."""
        self._client = client
        self._title = title.encode()[:_LONGEST_TITLE_BYTES].decode(errors="ignore")
        self._folder, self._preview = folder, preview
        self._update: int | None = None

    @property
    def share(self) -> float:
        sent, total = c_uint64(), c_uint64()
        if self._update is not None and self._client.running:
            self._client.call("GetItemUpdateProgress", self._update, byref(sent), byref(total))
        return min(1.0, sent.value / max(total.value, 1))

    def start(self, on_new_item: Callable[[int], object], then: Callable[[int], object]) -> None:
        """`then` gets Steam's EResult. A new item is told of at once, so that a second try makes no second item."""
        self._client.start(self._run(on_new_item, then))

    def show_page(self) -> None:
        """Where the author describes the item, accepts the terms and makes it public."""
        page = f"steam://url/CommunityFilePage/{self.item}"
        self._client.call("ActivateGameOverlayToWebPage", page, api.WEB_PAGE_DEFAULT)

    def _run(self, on_new_item: Callable[[int], object], then: Callable[[int], object]) -> Task:
        result = (yield from self._submit()) if self.item else api.RESULT_FILE_NOT_FOUND
        if result == api.RESULT_FILE_NOT_FOUND:
            creating = self._client.call("CreateItem", self._client.app_id, api.WORKSHOP_COMMUNITY_FILE)
            created = yield creating, "CreateItemResult_t"
            result = created.result if created else api.NO_ANSWER
            if result == api.RESULT_OK:
                self.item = created.item
                on_new_item(self.item)
                result = yield from self._submit()
        then(result)

    def _submit(self) -> Generator[tuple[int, str], Any, int]:
        call = self._client.call
        self._update = update = call("StartItemUpdate", self._client.app_id, self.item)
        described = call("SetItemTitle", update, self._title) and call("SetItemContent", update, str(self._folder))
        if self._preview:
            call("SetItemPreview", update, str(self._preview))
        submitted = yield (call("SubmitItemUpdate", update, None) if described else 0), "SubmitItemUpdateResult_t"
        self._update = None
        self.needs_agreement = bool(submitted and submitted.needs_agreement)
        return int(submitted.result) if submitted else api.NO_ANSWER
