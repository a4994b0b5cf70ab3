"""The trophy cabinet: the challenge badges, and the best scores with the machines that made them."""

from collections.abc import Callable
from functools import partial

from game.core.words import N_, gettext, ngettext
from game.doomberg.play.progress import BADGES, Best, Record
from game.doomberg.sim.design import Contraption
from game.doomberg.view.dialogs.gallery import QUIET, name_of
from game.doomberg.view.scene.part_drawing import draw_stars
from game.stage.colours import INK, WHITE, faded
from game.stage.render.layer import Layer
from game.stage.text.layout import SHOUT, Style
from game.stage.widgets.button import Button, Face
from game.stage.widgets.dialog import Dialog

_HEADING = Style(32, font=SHOUT, weight=0.7, jumble=2)
_SECRET = (N_("Ahead of Schedule"), N_("Beat the piano to it"))
_RUMOUR = (N_("A secret"), N_("Some say if you doom the NPC fast enough…"))


class _BestLine(Button):
    def __init__(self, parent: Layer, rank: int, best: Best, on_press: Callable[[], object]) -> None:
        super().__init__(parent, f"best-{rank}", 240, -226 + rank * 46, Face(410, 39, colour=WHITE, line=2.2), on_press)
        self._rank, self._best = rank, best

    def paint(self) -> None:
        best = self._best
        self.paint_paper()
        draw_stars(self, best.stars, 75, -2, 0.22)
        count = len(best.design.parts)
        nameless = ngettext("Machine of {count} part", "Machine of {count} parts", count).format(count=count)
        name = name_of(best.design) or nameless
        self.text(f"{self._rank}.  {name}", -192, -2, Style(21), align=0, fit=222)
        self.text(f"{best.total:,}", 192, -2, Style(24, font=SHOUT, weight=0.3), align=1)


class TrophyDialog(Dialog):
    def __init__(self, parent: Layer, record: Record, load: Callable[[Contraption], object]) -> None:
        super().__init__(parent, 980, 590)
        self.add_close_button()
        self._load = load
        sheet = self.sheet
        sheet.text(gettext("Challenges"), -240, -244, _HEADING)
        sheet.text(gettext("Best scores"), 240, -244, _HEADING)
        sheet.stroke([(0, -250), (0, 256)], 1.6, "#9cc2e0", dash=(6, 8))
        rows = [(badge.id, badge.title, badge.challenge, badge.id in record.badges) for badge in BADGES]
        secret = _SECRET if record.found_secret else _RUMOUR
        for place, (name, title, challenge, won) in enumerate([*rows, ("secret", *secret, record.found_secret)]):
            y = -184 + place * 60
            sheet.sprite(
                f"doomberg/badge-{name}", -410, y - 2, scale=0.82, tint=WHITE if won else "#e2d7c2", silhouette=not won
            )
            sheet.text(
                gettext(title), -370, y - 11, Style(24, faded(INK, 1 if won else 0.7), weight=0.3), align=0, fit=305
            )
            sheet.text(gettext(challenge), -370, y + 13, Style(19, faded(INK, 0.65)), align=0, fit=305)
            if won:
                sheet.sprite("ui/tick", -44, y)
        for rank, best in enumerate(record.bests, 1):
            _BestLine(sheet, rank, best, partial(self._pick, best.design)).arrive(0.03 * rank)
        if not record.bests:
            sheet.sprite("doomberg/head", 240, -40, scale=1.7)
            sheet.text(gettext("Nobody has been doomed yet."), 240, 14, QUIET)

    def _pick(self, design: Contraption) -> None:
        self.close()
        self._load(design)
