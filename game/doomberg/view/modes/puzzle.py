"""Playing a puzzle: one of the campaign's, one from a friend, or the one that is being made."""

from collections.abc import Sequence

from game.core.words import N_, gettext
from game.doomberg.play.editor.editor import EditError
from game.doomberg.play.editor.puzzle_editor import PuzzleEditor
from game.doomberg.play.library.shared_item import Parcel
from game.doomberg.play.puzzles.files import acts, campaign
from game.doomberg.play.puzzles.puzzle import Puzzle
from game.doomberg.sim.design import Part
from game.doomberg.sim.events import Scored
from game.doomberg.sim.parts import PARTS, outline
from game.doomberg.view.dialogs.puzzle_map import title_of
from game.doomberg.view.dialogs.results import NEXT, TO_MAP, Result
from game.doomberg.view.dialogs.sharing import share
from game.doomberg.view.hud.tray import has_room_for_note
from game.doomberg.view.modes.host import Host, Stores
from game.doomberg.view.modes.hud_state import HudState
from game.doomberg.view.modes.mode import Mode
from game.doomberg.view.scene.zones import Hints
from game.stage.geometry import Point

_PLAIN_IDEA = N_("Place parts from the tray, and doom the NPC.")
_TO_START = N_("Take a part from the tray, and put it on the stage. RUN shows what happens without it.")
_TO_START_IN_ZONES = N_("Take a part from the tray, and put it in a marked zone. RUN shows what happens without it.")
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
        self.hints_taken = min(self._standing.hints, puzzle.most_hints)
        self._help = puzzle.help(self.hints_taken)
        self.editor.hints = self._help.parts
        self._hinted_for: object = None
        self._rebuilds["hint"] = (self._hint, "doomberg/hint")

    def hud_state(self) -> HudState:
        puzzle, placed, taken = self.puzzle, self.editor.placed, self.hints_taken
        stock = tuple(puzzle.left_in_tray(placed).items())
        note = self._own_words(self._help.thought or puzzle.idea) or gettext(_PLAIN_IDEA)
        advice = _TO_GO_ON if placed else _TO_START_IN_ZONES if puzzle.zones else _TO_START
        return HudState(
            title_of(puzzle),
            "puzzles",
            ("undo", "redo", "grid", "hint", *(() if self.level else ("share",))),
            stock,
            gettext("Used {count}, par {par}").format(count=len(placed), par=puzzle.par),
            gettext(advice) if has_room_for_note(stock) else note,
            puzzle.set,
            self._subtitle(),
            tuple(puzzle.conditions()),
            note,
            self._standing.stars,
            gettext("Hint {taken}/{most}").format(taken=taken, most=puzzle.most_hints) if taken else "",
        )

    def _own_words(self, words: str) -> str:
        """A shipped puzzle's are translated, and a player's never are."""
        return gettext(words) if self.level else words

    def _subtitle(self) -> str:
        par = self.puzzle.par
        for number, act in enumerate(acts(), 1):
            if self.level in act.levels:
                words = gettext("Act {act}  ·  Puzzle {number}  ·  Par {par}")
                return words.format(act=number, number=act.levels.index(self.level) + 1, par=par)
        words = gettext("Par {par}  ·  Its maker scored {score:,}") if self.challenge else gettext("Par {par}")
        return words.format(par=par, score=self.challenge)

    def run(self) -> None:
        self.host.run(earns=True)

    def judge(self, run: Scored, *, earns: bool) -> Result | str:
        if unmet := self.puzzle.unmet(run):
            return unmet[0]
        placed, best = self.editor.placed, self._standing.best_under(self.puzzle.rules)
        if earns:
            self._standing = self.stores.standings.add_win(self.puzzle, placed, run.score.total)
        onward = NEXT if self._following() else TO_MAP
        return Result.of_puzzle(run, self.puzzle, len(placed), self.hints_taken, best, self.challenge, onward)

    def keep(self) -> None:
        if self.editor.placed != self._kept:
            self._kept = self.editor.placed
            self.stores.standings.keep_attempt(self.puzzle, self._kept)

    def read_afresh(self) -> None:
        if self.level and (edited := campaign().get(self.level, self.puzzle)) != self.puzzle:
            self.host.play(edited)

    def targets(self) -> list[Point]:
        middles = [((zone.left + zone.right) / 2, (zone.top + zone.bottom) / 2) for zone in self.puzzle.zones]
        return [*super().targets(), *((hint.x, hint.y) for hint in self.editor.hints if outline(hint)), *middles]

    def present(self, dt: float, pointing: bool) -> None:
        editor = self.editor
        if (now := (editor.design, self._help)) != self._hinted_for:
            self._hinted_for = now
            unmet = [hint for hint in editor.hints if not editor.has_followed(hint)]
            lines = tuple((hint.type, tuple(editor.path_of_hint(hint))) for hint in unmet if not outline(hint))
            place = None if editor.hints else self._help.place
            self.host.field.zones.show(self.puzzle.zones, Hints(place, tuple(filter(outline, unmet)), lines))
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
        if self.hints_taken == self.puzzle.most_hints:
            raise EditError(gettext("That is every part. Put yours on the yellow ghosts, and press RUN."))
        self.hints_taken += 1
        self._help = told = self.stores.standings.take_help(self.puzzle)
        self.editor.hints = told.parts
        if told.parts:
            hint = told.parts[-1]
            self.host.field.effects.twinkle(*((hint.x, hint.y) if outline(hint) else self.editor.path_of_hint(hint)[0]))
            words = gettext("{part}: try it here. Let go of it over the ghost, and it snaps into place.")
            words = words if outline(hint) else gettext("{part}: run it along the yellow line.")
            self.host.tell(words.format(part=gettext(PARTS[hint.type].label)))
        elif told.place:
            self.host.field.effects.twinkle(*told.place[:2])
            self.host.tell(gettext("Something belongs inside the yellow ring. The next hint shows what."))
        else:
            self.host.tell(self._own_words(told.thought))
