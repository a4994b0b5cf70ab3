"""What was left on each page: the drawing in progress, a friend's ride, and on the levels' page, its number."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from game.bridge.play.drawing import FIRST_LEVEL, Drawing, Level
from game.bridge.sim.world import Samples
from game.core.storage import Save, Storage

_LEVELS = "levels"


@dataclass(frozen=True)
class Draft:
    stroke: Samples = ()
    friend: Drawing | None = None
    level: Level = FIRST_LEVEL


@dataclass(frozen=True)
class _Pages:
    pages: dict[str, Draft] = field(default_factory=dict)


class Drafts:
    def __init__(self, storage: Storage) -> None:
        self._save = Save(storage, "bridge/drafts.json", _Pages, "cutaway.bridge-drafts")
        self._pages = (self._save.load() or _Pages()).pages

    def of(self, dare: str | None) -> Draft:
        return self._pages.get(dare or _LEVELS, Draft())

    def keep_stroke(self, dare: str | None, stroke: Samples) -> None:
        self._change(dare, lambda draft: replace(draft, stroke=stroke))

    def turn_to(self, level: int) -> None:
        self._change(None, lambda draft: replace(draft, stroke=(), level=level))

    def keep_friend(self, dare: str | None, friend: Drawing | None) -> None:
        self._change(dare, lambda draft: replace(draft, friend=friend))

    def _change(self, dare: str | None, change: Callable[[Draft], Draft]) -> None:
        def changed(saved: _Pages | None) -> _Pages:
            pages, key = (saved or _Pages()).pages, dare or _LEVELS
            return _Pages({**pages, key: change(pages.get(key, Draft()))})

        if change(self.of(dare)) != self.of(dare):
            self._pages = self._save.update(changed).pages
