"""What a ride leaves behind and what it meets of earlier ones: records, crash photographs and ghosts."""

from game.bridge.play.crash_album import Photo
from game.bridge.play.dare_proof import attempt_with
from game.bridge.play.drawing import Drawing
from game.bridge.play.records import WinScore
from game.bridge.play.saves import Saves
from game.bridge.sim.crossing import Snapshot
from game.bridge.sim.dares.dare import Dare
from game.bridge.view.dares.dare_view import DareView, news_of
from game.bridge.view.hud.win_banner import WinBanner
from game.bridge.view.scene.scene import Scene
from game.core.words import gettext
from game.stage.geometry import Point


class RecordKeeper:
    def __init__(self, saves: Saves, scene: Scene, banner: WinBanner, dare_view: DareView) -> None:
        self._saves, self._scene, self._banner, self._dare_view = saves, scene, banner, dare_view

    def call_ghost(self, drawing: Drawing) -> None:
        saves, ghost = self._saves, self._scene.ghost
        if friend := saves.friend(drawing):
            ghost.set_off(friend.ruleset, friend.stroke, gettext("your friend"))
        elif saves.levels.ghost_shown and (best := saves.best_stroke(drawing)):
            ghost.set_off(drawing.ruleset, best, gettext("your best run"))

    def win(self, drawing: Drawing, now: Snapshot, *, earned: bool, at_once: bool) -> None:
        """Puts up a numbered level's banner. Only a ride that is `earned` enters the records."""
        levels = self._saves.levels
        score = levels.enter(now, drawing.rules) if earned else WinScore.of(now, levels.by_rules[drawing.rules])
        self._banner.unfurl(score, _flag(drawing), earned=earned, at_once=at_once)

    def judge(self, drawing: Drawing, dare: Dare, now: Snapshot, *, earned: bool, at_once: bool) -> None:
        """The same for a dare."""
        dares = self._saves.dares
        verdict, before, news = dare.judge(now.attempt), dares.records, ""
        if earned and verdict.stickers and verdict.value is not None:
            dares.enter(dare, verdict, now.sketch.points)
            friend = self._saves.friend(drawing)
            friends = dare.judge(attempt_with(friend.stroke, dare)) if friend else None
            news = news_of(dare, verdict.value, before, dares.records, friends)
        self._dare_view.conclude(verdict, news, _flag(drawing), at_once=at_once)

    def photograph(self, now: Snapshot) -> bool:
        """Pastes a crash into the album, and says whether it is the first of its kind."""
        if not now.cause:
            return False
        is_new = now.cause not in self._saves.album.photos
        self._saves.album.paste(now.cause, Photo.of(self._scene.ink.line, now.pose))
        return is_new


def _flag(drawing: Drawing) -> Point:
    world = drawing.ruleset
    return world.flag_x, world.ground_y - 90
