"""Keeps Steam told of what the player has earned and is playing, and the game told of Steam's overlay."""

import contextlib
import traceback
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, Protocol

from game import catalog
from game.catalog import Game
from game.core.awards import Score, api_name
from game.core.errors import FileError
from game.core.mods.levels import rules_are_changed
from game.core.round import Round
from game.core.storage import Storage, write_bytes
from game.core.words import gettext
from game.shell.settings import Settings
from game.shell.steam.scores_dialog import ScoresDialog
from game.shell.steam.workshop import Publisher
from game.stage.geometry import Rect
from game.stage.listener import StageListener
from game.stage.stage import Stage
from game.steam import api
from game.steam.achievements import Achievements
from game.steam.client import Client
from game.steam.leaderboards import Leaderboards, Standings

HUB = "hub"
_LOOK_EVERY_S = 5.0
"""How often the saves of the game in play are read for what has been earned."""
_SEND_SCORES_EVERY_S = 300.0
"""How often scores that could not be sent are tried again."""
_FIRST_LOOK_S = 1.0


class Host(Protocol):
    stage: Stage
    storage: Storage
    settings: Settings
    game: Game | None

    @property
    def round(self) -> Round[Any, Any, Any] | None: ...

    def pause(self) -> None: ...


def presence_texts() -> dict[str, str]:
    """What friends see, by the token that Steam looks up in each one's own language."""
    games = {f"#{game.name}": gettext(game.title) for game in catalog.GAMES.values()}
    return {f"#{HUB}": gettext("Choosing a game"), **games}


class SteamLink(StageListener):
    def __init__(self, host: Host, client: Client) -> None:
        self.client, self._host = client, host
        self._achievements, self._leaderboards = Achievements(client), Leaderboards(client)
        self.publisher = Publisher(self, host.storage, host.stage.overlay)
        self._broken = False
        self._now_s = 0.0
        self._looks_due_s = {name: _FIRST_LOOK_S * (1 + place) for place, name in enumerate(catalog.GAMES)}
        """At the start every game has one, for what was earned without Steam."""
        self._resend_at_s = _SEND_SCORES_EVERY_S
        self._offered: dict[str, int | None] = {}
        """The best score that each board was last offered."""
        self._looked_at: set[str] = set()
        self._place = ""
        self._ended: object = None
        client.on("GameOverlayActivated_t", lambda overlay: host.pause() if overlay.active else None)
        host.stage.listen(self)
        host.stage.use_system_keyboard(self._open_keyboard)

    @property
    def working(self) -> bool:
        return self.client.running and not self._broken

    @property
    def shows_friends(self) -> bool:
        return self.working and not self._host.settings.preferences.child_lock

    @contextlib.contextmanager
    def guarded(self) -> Iterator[None]:
        """After any error the game goes on as it would without Steam, and only a log tells of it."""
        try:
            yield
        except Exception:
            self._broken = True
            log = self._host.storage.folder / "logs/steam.txt"
            with contextlib.suppress(FileError):
                write_bytes(log, traceback.format_exc().encode(errors="replace"))

    def after_frame(self) -> None:
        """Not `before_present`, which stops while a paused game rests."""
        if self.working:
            with self.guarded():
                self._follow_play()
                self.client.poll()

    def before_present(self, dt: float) -> None:
        self._now_s += dt

    def close(self) -> None:
        """The program is ending, and the game in play has saved."""
        if self.working and self._host.game:
            with self.guarded():
                self._look_at(self._host.game)
        self.client.close()

    def open_scores(self) -> None:
        ScoresDialog(self._host.stage.overlay, self._host.game, self._scores_of, self._fetch)

    def _follow_play(self) -> None:
        game, played = self._host.game, self._host.round
        place = game.name if game else HUB
        if place != self._place:
            self._place = place
            self.client.call("SetRichPresence", "steam_display", f"#{place}")
        if game:
            self._looks_due_s.setdefault(game.name, self._now_s + _LOOK_EVERY_S)
        if game and played and played.over and played is not self._ended:
            self._ended = played
            self._looks_due_s[game.name] = self._now_s + _FIRST_LOOK_S
        if self._now_s >= self._resend_at_s:
            self._resend_at_s = self._now_s + _SEND_SCORES_EVERY_S
            self._looked_at.clear()
            self._offered.clear()
            self._looks_due_s = dict.fromkeys(catalog.GAMES, self._now_s) | self._looks_due_s
        if due := next((name for name, at_s in self._looks_due_s.items() if at_s <= self._now_s), None):
            del self._looks_due_s[due]
            self._look_at(catalog.GAMES[due])

    def _look_at(self, game: Game) -> None:
        if rules_are_changed(game.name):  # "every puzzle" would mean fewer, or other, puzzles
            return
        awards = game.awards()
        saved = awards.read(self._host.storage)
        earned = (achievement for achievement in awards.achievements if achievement.is_earned(saved))
        self._achievements.unlock(api_name(game.name, achievement.name) for achievement in earned)
        for score in awards.scores(saved):
            board = api_name(game.name, score.board)
            if self._offered.get(board) != score.best:
                self._offered[board] = score.best
                self._leaderboards.send(board, score, partial(self._announce, score, game.name in self._looked_at))
        self._looked_at.add(game.name)

    def _announce(self, score: Score, is_new: bool, standings: Standings) -> None:
        """Where a new best stands among friends, if any has played."""
        if not (is_new and self.shows_friends and standings and len(standings) > 1):
            return
        place = next(place for place, entry in enumerate(standings) if entry.mine)
        rival = standings[place - 1 if place else 1]
        notice = (
            gettext("{board}: next to beat is {friend}, with {score}.")
            if place
            else gettext("{board}: you lead your friends! {friend} has {score}.")
        )
        words = notice.format(board=score.title, friend=rival.name, score=score.describe(rival.score))
        self._host.stage.notices.tell(words)

    def _scores_of(self, game: Game) -> list[Score]:
        if rules_are_changed(game.name):
            return []
        return list(game.awards().scores(game.awards().read(self._host.storage)))

    def _fetch(self, game: Game, score: Score, then: Callable[[Standings], object]) -> None:
        with self.guarded():
            if self.working:
                self._leaderboards.fetch(api_name(game.name, score.board), score, then)
                return
        then(None)

    def _open_keyboard(self, field_px: Rect) -> bool:
        """Steam has one on a Deck and in Big Picture, and says no elsewhere."""
        box = map(round, (field_px.left, field_px.top, field_px.width, field_px.height))
        with self.guarded():
            return self.working and self.client.call("ShowFloatingGamepadTextInput", api.KEYBOARD_SINGLE_LINE, *box)
        return False
