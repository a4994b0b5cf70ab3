"""Bruce's game: leads from the map to the van or a shift, then to the report, and by an interlude to the next."""

import random
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, ClassVar

from game.bruce.play.campaign import DAILY, board_in, campaign
from game.bruce.play.profiles import Profiles
from game.bruce.play.rules import RULES, BruceRound, daily_date, shift_name
from game.bruce.play.setups import setup_of
from game.bruce.sim.events import ShiftEnded
from game.bruce.sim.places import Building
from game.bruce.view.hud.apprentice_seat import JOIN_KEYS
from game.bruce.view.looks.buildings import BUILDING_LOOKS
from game.bruce.view.menus.interlude import InterludeMenu
from game.bruce.view.menus.map import Doors, MapMenu
from game.bruce.view.menus.report import News, ReportMenu
from game.bruce.view.menus.van.menu import VanMenu
from game.bruce.view.shift_view import SHIFT_SHEETS, ShiftView
from game.bruce.view.soundtrack import BruceSoundtrack
from game.core.clock import ticks_in
from game.core.errors import FileError
from game.core.files import Document, read_document
from game.core.round import Round
from game.core.words import N_, gettext
from game.stage.geometry import Point, Rect
from game.stage.input.events import Pointer
from game.stage.render.layer import Layer
from game.stage.screen import GameScreen, MenuChoice, Shell
from game.stage.stage import Stage

_CELEBRATION_TICKS = ticks_in(1.8)
_SEEDS = 1_000_000
_PORTRAITS = ("bruce/plumber-portrait", "bruce/apprentice-portrait")
_MENU_MODELS = (*_PORTRAITS, "bruce/plumber-cameo")
_REPORT_SHEETS = ("bruce-report", "bruce-map", "bruce-map-props")
_MAP_SHEETS = (*_REPORT_SHEETS, "bruce-shift-pictures", "bruce-hats")
_VAN_SHEETS = ("bruce-van", "bruce-map", "bruce-hats")
_LASTING_SHEETS = ("ui", "bruce-kit", "bruce-finds", "bruce-marks", "bruce-moments")
"""Any other is freed by the first view that does not ask for it."""


class BruceScreen(GameScreen):
    keys: ClassVar[Mapping[str, tuple[str, ...]]] = {"join": JOIN_KEYS}
    key_labels: ClassVar[Mapping[str, str]] = {"join": N_("Join or leave as the apprentice")}

    def __init__(self, stage: Stage, shell: Shell) -> None:
        super().__init__(stage, shell)
        self.profiles = Profiles(shell.storage)
        self.soundtrack = BruceSoundtrack(stage.mixer, shell.storage)
        self.view: Layer | None = None
        self._shift_name: str | None = None
        """Of the shipped shift in play or last played."""
        self._for_stars = False
        self._news = News()
        self._interludes = len(self.profiles.current.shifts)
        """Counted from the shifts played, so that each sitting does not open with the same joke."""
        self._ticks_since_whistle = 0

    @property
    def shift(self) -> ShiftView | None:
        return self.view if isinstance(self.view, ShiftView) else None

    def open(self, level: str | None) -> None:
        if level:
            self._start_or_resume(level)
        elif left_midway := self.profiles.resume():
            self._play(left_midway)
        else:
            self._to_map()

    def open_file(self, document: Document) -> None:
        setup = setup_of(board_in(document), self.profiles.current.mode)
        self._play(Round(RULES, setup, random.randrange(_SEEDS), document.source))

    def watch(self, played: Round[Any, Any, Any]) -> None:
        self._play(played, for_stars=False)

    def restart(self) -> None:
        if self.round and self._shift_name:
            self._start(DAILY if daily_date(self.round) else self._shift_name)
        elif self.round:
            self._play(Round(RULES, self.round.setup, random.randrange(_SEEDS)))
        else:
            self._to_map()

    def menu(self) -> Sequence[MenuChoice]:
        return () if isinstance(self.view, MapMenu) else (MenuChoice("map", gettext("Map"), "ui/map", self._to_map),)

    def tick(self) -> None:
        if not (shift := self.shift):
            return
        for event in shift.tick():
            if isinstance(event, ShiftEnded):
                self._record(shift.played)
        if shift.played.current.report:
            self._ticks_since_whistle += 1
            if self._ticks_since_whistle >= _CELEBRATION_TICKS:
                self._to_report(shift.played)

    def present(self, dt: float, blend: float) -> None:
        shift = self.shift
        self.soundtrack.update(shift.played.current if shift else None, dt / self.stage.speed)
        if shift:
            shift.present(dt, blend)

    def layout(self, bounds: Rect) -> None:
        if self.shift:
            self.shift.layout(bounds)

    def reload(self) -> None:
        if self.shift:
            self._play(self.shift.played, for_stars=self._for_stars)

    def on_pointer(self, pointer: Pointer) -> None:
        if self.shift:
            self.shift.on_pointer(pointer)

    def is_dragging(self, press: Pointer) -> bool:
        return bool(self.shift and self.shift.is_dragging(press))

    def on_action(self, action: str) -> bool:
        if action == "join" and self.shift and self.shift.playing:
            self.shift.seat.toggle()
            return True
        return False

    def on_player_left(self, who: int) -> None:
        if self.shift and self.shift.playing:
            self.shift.seat.vacate()

    def jump(self, past: Sequence[Any]) -> None:
        self._ticks_since_whistle = 0
        if self.shift:
            self.shift.jump()
        else:
            super().jump(past)

    def targets(self) -> Sequence[Point]:
        return self.shift.targets() if self.shift else ()

    def keep_work(self) -> None:
        if self.shift and self._for_stars:
            self.profiles.learn(self.shift.hand.learnt)
            self.profiles.keep_unfinished(self.shift.played)

    def _show(self, name: str, make: Callable[[], Layer], sheets: Sequence[str], *, portraits: bool = True) -> None:
        self.keep_work()
        self.soundtrack.hush()
        if self.view:
            self.view.remove()
        self.stage.context.sprites.keep_only(lambda sheet: sheet in (*_LASTING_SHEETS, *sheets))
        self.stage.context.models.keep_only(lambda model: portraits or model not in _MENU_MODELS)
        self.view = make()
        self.stage.trace("bruce-view", name=name)

    def _start(self, name: str) -> None:
        self._play(self.profiles.new_round(name))

    def _start_or_resume(self, name: str) -> None:
        self._play(self.profiles.resume(name) or self.profiles.new_round(name))

    def _play(self, played: BruceRound, *, for_stars: bool = True) -> None:
        name = shift_name(played)
        profile, view = self.profiles.current, partial(ShiftView, self.root, self.stage, played, self.soundtrack)
        view = partial(view, lessons=profile.lessons, hat=profile.hat, pause=self.shell.pause)
        sheets = (*_building_sheets(played), *SHIFT_SHEETS, *(["bruce-hats"] if profile.hat else []))
        self.stage.context.sprites.prefetch(*sheets)  # they are read while the building is put up
        self._show(name or "shift", view, sheets, portraits=False)
        self.round, self._shift_name, self._for_stars = played, name, for_stars and name is not None
        self._news, self._ticks_since_whistle = News(), 0
        self.soundtrack.visit(played.current.board.level.building, daily=bool(daily_date(played)))

    def _record(self, played: BruceRound) -> None:
        context, hats = self.stage.context, self.profiles.current.hats
        context.models.prefetch(*_PORTRAITS[: len(played.current.plumbers)])  # for the report, while he celebrates
        context.sprites.prefetch(*_REPORT_SHEETS)
        new_best = self.profiles.record_round(played)
        self._news = News(new_best, next((hat for hat in self.profiles.current.hats[::-1] if hat not in hats), None))

    def _to_map(self, building: Building | None = None) -> None:
        """From a shift, it opens at that shift's place."""
        building = building or (self.round.current.board.level.building if self.round else None)
        doors = Doors(self._start_or_resume, self._open_shared, self._to_van, self.shell.to_hub)
        sheets = (*_MAP_SHEETS, *(BUILDING_LOOKS[building].sheets if building else ()))
        self._show("map", partial(MapMenu, self.root, self.soundtrack, self.profiles, doors, building), sheets)
        self.soundtrack.visit(None)
        self.stage.context.sprites.prefetch("bruce-moments")  # for whatever he pokes
        self.round = None

    def _open_shared(self, path: Path) -> None:
        try:
            self.open_file(read_document(path))
        except FileError as error:
            self.shell.storage.tell(str(error))

    def _to_van(self) -> None:
        following = self.profiles.current.next_shift or DAILY
        van = partial(VanMenu, self.root, self.soundtrack, self.profiles, to_map=self._to_map)
        self._show("van", partial(van, play_next=partial(self._start_or_resume, following)), _VAN_SHEETS)

    def _to_report(self, played: BruceRound) -> None:
        report = partial(ReportMenu, self.root, self.soundtrack, played.current, self.profiles, self._news)
        report = partial(report, to_map=self._to_map, rewatch=self.shell.rewatch)
        report = partial(report, again=self.restart, onward=self._onward)
        self._show("report", report, (*_REPORT_SHEETS, "bruce-hats", *_building_sheets(played)))
        self.stage.context.sprites.prefetch("bruce-office")

    def _onward(self) -> None:
        shifts = campaign().shifts
        if self.round and not daily_date(self.round) and self._shift_name in shifts[:-1]:
            start = partial(self._start_or_resume, shifts[shifts.index(self._shift_name) + 1])
            interlude = partial(InterludeMenu, self.root, self.soundtrack, self._interludes, self.profiles.current.hat)
            self._interludes += 1
            sheets = ("bruce-office", "bruce-report", "bruce-hats", *_building_sheets(self.round))
            self._show("gag", partial(interlude, start), sheets)
        else:
            self._to_map()


def _building_sheets(played: BruceRound) -> tuple[str, ...]:
    return BUILDING_LOOKS[played.current.board.level.building].sheets


SCREEN = BruceScreen
