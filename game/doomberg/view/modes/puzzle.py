"""Playing a puzzle: one of the campaign's, one from a friend, or the one that is being made."""

from collections.abc import Sequence

from game.core.words import N_, gettext
from game.doomberg.play.editor.editor import EditError
from game.doomberg.play.editor.puzzle_editor import PuzzleEditor
from game.doomberg.play.library.shared_item import Parcel
from game.doomberg.play.puzzles.files import campaign
from game.doomberg.play.puzzles.puzzle import Puzzle
from game.doomberg.sim.design import Part
from game.doomberg.sim.events import Scored
from game.doomberg.view.dialogs.puzzle_map import title_of
from game.doomberg.view.dialogs.results import NEXT, TO_MAP, Result
from game.doomberg.view.dialogs.sharing import share
from game.doomberg.view.hud.tray import has_room_for_note
from game.doomberg.view.looks import LOOKS
from game.doomberg.view.modes.host import Host, Stores
from game.doomberg.view.modes.hud_state import HudState
from game.doomberg.view.modes.mode import Mode
from game.stage.geometry import Point

_PLAIN_IDEA = N_("Put parts from the tray in the marked zones, and doom the NPC.")
_TO_START = N_("Take a part from the tray, and put it in a marked zone. RUN shows what happens without it.")
_TO_GO_ON = N_("Drag your parts to move them, or tap one to turn it. Press RUN when it is ready!")


class PuzzleMode(Mode):
    editor: PuzzleEditor

    def __init__(self, host: Host, stores: Stores, puzzle: Puzzle, watched: Sequence[Part] | None = None) -> None:
        """`watched` is a replay's parts, which replace the player's own attempt only once they are changed."""
        self._standing = stores.standings.standing(puzzle)
        self._kept = self._standing.placed if watched is None else tuple(watched)
        super().__init__(host, stores, PuzzleEditor(puzzle, self._kept))
        self.puzzle, self.limit_s = puzzle, puzzle.limit_s
        self.level = next((level for level, shipped in campaign().items() if shipped == puzzle), None)
        self.challenge = None if self.level else Parcel(puzzle).challenge()
        self.editor.hints = puzzle.hints(self._standing.hints)
        self._rebuilds["hint"] = (self._hint, "doomberg/hint")

    def hud_state(self) -> HudState:
        puzzle, placed, hints = self.puzzle, self.editor.placed, len(self.editor.hints)
        stock = tuple(puzzle.left_in_tray(placed).items())
        idea = (gettext(puzzle.idea) if self.level else puzzle.idea) or gettext(_PLAIN_IDEA)
        return HudState(
            title_of(puzzle),
            "puzzles",
            ("undo", "redo", "grid", "hint", *(() if self.level else ("share",))),
            stock,
            gettext("Used {count}, par {par}").format(count=len(placed), par=puzzle.par),
            gettext(_TO_GO_ON if placed else _TO_START) if has_room_for_note(stock) else idea,
            self._subtitle(),
            idea,
            self._standing.stars,
            gettext("Hint {taken}/{most}").format(taken=hints, most=len(puzzle.solution)) if hints else "",
        )

    def _subtitle(self) -> str:
        par, levels = self.puzzle.par, list(campaign())
        if self.level:
            words = gettext("Puzzle {number} of {count}  ·  Par {par}")
            return words.format(number=levels.index(self.level) + 1, count=len(levels), par=par)
        words = gettext("Par {par}  ·  Its maker scored {score:,}") if self.challenge else gettext("Par {par}")
        return words.format(par=par, score=self.challenge)

    def run(self) -> None:
        self.host.run(earns=True)

    def judge(self, run: Scored, *, earns: bool) -> Result:
        placed, best = self.editor.placed, self._standing.best_score
        if earns:
            self._standing = self.stores.standings.add_win(self.puzzle, placed, run.score.total)
        hints, onward = len(self.editor.hints), NEXT if self._following() else TO_MAP
        return Result.of_puzzle(run.score, self.puzzle, len(placed), hints, best, self.challenge, onward)

    def keep(self) -> None:
        if self.editor.placed != self._kept:
            self._kept = self.editor.placed
            self.stores.standings.keep_attempt(self.puzzle, self._kept)

    def read_afresh(self) -> None:
        if self.level and (edited := campaign().get(self.level, self.puzzle)) != self.puzzle:
            self.host.play(edited)

    def targets(self) -> list[Point]:
        middles = [((zone.left + zone.right) / 2, (zone.top + zone.bottom) / 2) for zone in self.puzzle.zones]
        return [*super().targets(), *((hint.x, hint.y) for hint in self.editor.hints), *middles]

    def present(self, dt: float, pointing: bool) -> None:
        unmet = tuple(hint for hint in self.editor.hints if hint not in self.editor.placed)
        self.host.field.zones.show(self.puzzle.zones, unmet)
        super().present(dt, pointing)

    def on_action(self, action: str) -> bool:
        if action == "next" and (following := self._following()):
            self.host.play(following)
        elif action == "share":
            share(self.host.root, self.stores.designs, self.puzzle)
        else:
            return super().on_action(action)
        return True

    def _following(self) -> Puzzle | None:
        """The next in the campaign that is open. After the last, one that was skipped."""
        if not self.level:
            return None
        levels, stars = list(campaign()), self.stores.standings.stars()
        open_levels = self.stores.standings.open_levels()
        later = [level for level in levels[levels.index(self.level) + 1 :] if level in open_levels]
        skipped = [level for level in open_levels if not stars[level] and level != self.level]
        return next((campaign()[level] for level in (*later, *skipped)), None)

    def _hint(self) -> None:
        editor = self.editor
        if len(editor.hints) == len(self.puzzle.solution):
            raise EditError(gettext("That is every part. Put yours on the yellow ghosts, and press RUN."))
        editor.hints = self.stores.standings.take_hint(self.puzzle)
        hint = editor.hints[-1]
        self.host.field.effects.twinkle(hint.x, hint.y)
        words = gettext("{part}: try it here. Let go of it over the ghost, and it snaps into place.")
        self.host.tell(words.format(part=gettext(LOOKS[hint.type].label)))
