"""The latest photo of each kind of crash. A photo is kept as positions, and drawn afresh."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from game.bridge.sim.events import Cause
from game.bridge.sim.pose import Pose
from game.bridge.sim.world import Point, Samples
from game.core.storage import Save, Storage


@dataclass(frozen=True)
class Photo:
    line: Samples
    pose: Pose

    @classmethod
    def of(cls, line: Sequence[Point], pose: Pose) -> "Photo":
        return cls(tuple((round(x), round(y)) for x, y in line), pose)


@dataclass(frozen=True)
class _Photos:
    photos: dict[str, Photo] = field(default_factory=dict)


class CrashAlbum:
    def __init__(self, storage: Storage) -> None:
        self._save = Save(storage, "bridge/album.json", _Photos, "cutaway.bridge-album")
        self.photos = (self._save.load() or _Photos()).photos

    def paste(self, cause: Cause, photo: Photo) -> None:
        self.photos = self._save.update(lambda saved: _Photos({**(saved or _Photos()).photos, cause: photo})).photos
