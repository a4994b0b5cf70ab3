"""The Workshop as a source of mods, and sending one of the player's own there."""

import io
import shutil
import tempfile
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Protocol

from PIL import ImageOps

from game.core.errors import WriteError
from game.core.mods import archive
from game.core.mods.library import Mod, ModSource
from game.core.storage import Save, Storage, write_bytes
from game.core.words import N_, gettext
from game.stage.assets.textures import open_picture
from game.stage.render.layer import Layer
from game.stage.widgets.dialog import ask, tell
from game.stage.widgets.working import ProgressDialog, work_then
from game.steam import api
from game.steam.client import Client
from game.steam.workshop import Subscriptions, Upload

_CONTENT, _PREVIEW = "content", "preview.jpg"
_PREVIEW_PX = (640, 360)
"""Small enough for any picture to stay under Steam's limit of 1 MB."""
_UNREACHABLE = N_("Steam could not be reached. Try again later.")
_REFUSALS = {
    api.NO_ANSWER: _UNREACHABLE,
    api.RESULT_NO_CONNECTION: _UNREACHABLE,
    api.RESULT_TIMEOUT: _UNREACHABLE,
    api.RESULT_ACCESS_DENIED: N_("Steam does not let this account publish it."),
    api.RESULT_LIMIT_EXCEEDED: N_("There is no room for it in your Steam Cloud."),
}


class Link(Protocol):
    client: Client

    @property
    def working(self) -> bool: ...

    def guarded(self) -> AbstractContextManager[None]: ...


@dataclass(frozen=True)
class Published:
    items: dict[str, int] = field(default_factory=dict)
    """The Workshop item of each mod, by the mod's id."""


def workshop_sources(client: Client | None) -> list[ModSource]:
    try:
        return [ModSource("workshop", Subscriptions(client).folders)] if client else []
    except Exception:  # a failure in Steam never stops play
        return []


class Publisher:
    def __init__(self, link: Link, storage: Storage, overlay: Layer) -> None:
        self._link, self._overlay = link, overlay
        self._scratch = storage.folder / "cache/workshop"
        self._save = Save(storage, "workshop.json", Published, "cutaway.workshop")
        self._under_way: dict[str, Upload] = {}

    def offer(self, mod: Mod) -> None:
        if upload := self._under_way.get(mod.id):
            self._show_progress(mod, upload)
            return
        question = (
            gettext("Update “{name}” on the Steam Workshop?")
            if self._item_of(mod)
            else gettext("Send “{name}” to the Steam Workshop?")
        )
        gather = partial(self._gather, mod)
        agree = partial(work_then, self._overlay, gettext("Publishing"), gather, partial(self._send, mod), self._refuse)
        ask(self._overlay, question.format(name=mod.manifest.name), gettext("Publish"), agree)

    def _item_of(self, mod: Mod) -> int:
        return (self._save.load() or Published()).items.get(mod.id, 0)

    def _gather(self, mod: Mod) -> Path:
        """What an exported zip would hold, so that the rest of an artist's folder stays at home."""
        root = mod.root or mod.place
        if not self._under_way:
            shutil.rmtree(self._scratch, ignore_errors=True)
        try:
            self._scratch.mkdir(parents=True, exist_ok=True)
            folder = Path(tempfile.mkdtemp(dir=self._scratch)).resolve()
        except OSError as error:
            raise WriteError(self._scratch, (error.strerror or str(error)).lower()) from None
        write_bytes(folder / "mod.zip", archive.pack(root), keep_previous=False)
        archive.unpack(folder / "mod.zip", folder / _CONTENT)
        mod.manifest.save(folder / _CONTENT)  # a subscriber's folder is named by a number
        if picture := mod.manifest.picture_in(root):
            preview = io.BytesIO()
            ImageOps.fit(open_picture(picture).convert("RGB"), _PREVIEW_PX).save(preview, "JPEG", quality=88)
            write_bytes(folder / _PREVIEW, preview.getvalue(), keep_previous=False)
        return folder

    def _send(self, mod: Mod, folder: Path) -> None:
        preview = folder / _PREVIEW if (folder / _PREVIEW).exists() else None
        upload = Upload(self._link.client, self._item_of(mod), mod.manifest.name, folder / _CONTENT, preview)
        if self._link.working:
            with self._link.guarded():
                self._under_way[mod.id] = upload
                upload.start(partial(self._remember, mod), partial(self._finish, mod, folder))
        if not self._link.working:
            self._under_way.pop(mod.id, None)
            self._refuse(gettext(_UNREACHABLE))
        elif mod.id in self._under_way:
            self._show_progress(mod, upload)

    def _show_progress(self, mod: Mod, upload: Upload) -> None:
        _Uploading(self._overlay, self._link, upload, lambda: mod.id in self._under_way)

    def _remember(self, mod: Mod, item: int) -> None:
        self._save.update(lambda saved: Published({**(saved or Published()).items, mod.id: item}))

    def _finish(self, mod: Mod, folder: Path, result: int) -> None:
        upload = self._under_way.pop(mod.id)
        shutil.rmtree(folder, ignore_errors=True)
        if result != api.RESULT_OK:
            self._refuse(gettext(_REFUSALS.get(result, N_("Steam refused it, with error {code}."))).format(code=result))
            return
        message = (
            gettext("“{name}” is sent. It stays hidden until you accept the Workshop's terms on its page.")
            if upload.needs_agreement
            else gettext("“{name}” is sent. Its page in the Workshop is where you describe it and make it public.")
        )
        tell(self._overlay, gettext("Published"), message.format(name=mod.manifest.name))
        upload.show_page()

    def _refuse(self, reason: str) -> None:
        tell(self._overlay, gettext("Not published"), reason)


class _Uploading(ProgressDialog):
    """Steam cannot cancel an upload, so leaving only hides it."""

    def __init__(self, parent: Layer, link: Link, upload: Upload, is_under_way: Callable[[], bool]) -> None:
        super().__init__(parent, gettext("Publishing"), leave=gettext("Close"))
        self._link, self._sending, self._is_under_way = link, upload, is_under_way

    def animate(self, dt: float) -> None:
        super().animate(dt)
        if self._link.working and self._is_under_way():
            with self._link.guarded():
                self.show_share(self._sending.share)
        else:
            self.context.later(self.close)
