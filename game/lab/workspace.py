"""The folder that the artist is working in, and making a mod's zip of it."""

import io
import re
from dataclasses import replace
from pathlib import Path

from PIL import Image, ImageOps

from game.core.mods import archive
from game.core.mods.library import FOLDER, free_name, make_mod_folder
from game.core.mods.manifest import Manifest
from game.core.paths import home, overlay, set_overlay
from game.core.storage import write_bytes

_PICTURE, _PICTURE_PX = "picture.jpg", (640, 360)


class Workspace:
    def __init__(self, zip_file: Path | None = None) -> None:
        self._zip_file = zip_file
        """The zip that the overlay was unpacked from, if it was."""

    @property
    def folder(self) -> Path | None:
        """Nothing, until there is one that will outlast the lab."""
        return None if self._zip_file else overlay()

    @property
    def from_zip(self) -> bool:
        return self._zip_file is not None

    def own_folder(self) -> Path:
        """If there is none, it is made among the player's mods, from the zip if there is one."""
        if self.folder:
            return self.folder
        name = self._zip_file.stem if self._zip_file else "mod"
        folder = make_mod_folder(free_name(home() / FOLDER / f"my-{name}"), like=overlay())
        self._zip_file = None
        set_overlay(folder)
        return folder

    def describe(self, name: str, author: str, view: Image.Image) -> Manifest:
        """Writes mod.toml. The view becomes its picture, unless the artist has named one of their own."""
        folder = self.own_folder()
        manifest = replace(Manifest.of(folder), name=name.strip() or folder.name, author=author.strip())
        if manifest.picture == _PICTURE or not manifest.picture_in(folder):
            picture = io.BytesIO()
            ImageOps.fit(view, _PICTURE_PX, Image.Resampling.LANCZOS).save(picture, "JPEG", quality=88)
            write_bytes(folder / _PICTURE, picture.getvalue(), keep_previous=False)
            manifest = replace(manifest, picture=_PICTURE)
        manifest.save(folder)
        return manifest

    def export(self, name: str) -> Path:
        """Into the player's `exports` folder, where it replaces the last one of that name."""
        stem = re.sub(r"[\W_]+", "-", name.lower()).strip("-")[:40]
        path = home() / "exports" / f"{stem or 'my'}-mod.zip".replace("-mod-mod.", "-mod.")
        write_bytes(path, archive.pack(self.own_folder()))
        return path
