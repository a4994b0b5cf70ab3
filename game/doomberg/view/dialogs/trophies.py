"""The trophy cabinet: the challenge badges, and the best scores and longest chains with the machines that made them."""

from collections.abc import Callable
from functools import partial

from game.core.rulesets import FIRST_RULES
from game.core.words import N_, gettext, grouped, ngettext
from game.doomberg.play.badge_art import badge_sprite
from game.doomberg.play.progress import BADGES, Best, Progress, Record
from game.doomberg.sim.design import Contraption
from game.doomberg.view.dialogs.gallery import QUIET, name_of
from game.doomberg.view.scene.part_drawing import draw_stars
from game.stage.colours import CARD, INK, PURPLE, WHITE, faded
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.text.layout import SHOUT, Style
from game.stage.widgets.button import Button, Face
from game.stage.widgets.dialog import Dialog

_HEADING = Style(32, font=SHOUT, weight=0.7, jumble=2)
_SECRET = (N_("Ahead of Schedule"), N_("Beat the piano to it"))
_RUMOUR = (N_("A secret"), N_("Some say if you doom the NPC fast enough…"))


_TABLE_X = 350


class _BestLine(Button):
    def __init__(self, parent: Layer, rank: int, best: Best, figure: str, on_press: Callable[[], object]) -> None:
        face = Face(410, 39, colour=WHITE, line=2.2)
        super().__init__(parent, f"best-{rank}", _TABLE_X, -222 + rank * 47, face, on_press)
        self._rank, self._best, self._figure = rank, best, figure

    def paint(self) -> None:
        best = self._best
        self.paint_paper()
        draw_stars(self, best.stars, 62, -2, 0.22)
        count = len(best.design.parts)
        nameless = ngettext("Machine of {count} part", "Machine of {count} parts", count).format(count=count)
        name = name_of(best.design) or nameless
        self.text(f"{self._rank}.  {name}", -192, -2, Style(21), align=0, fit=212)
        self.text(self._figure, 192, -2, Style(24, font=SHOUT, weight=0.3), align=1, fit=88)


class TrophyDialog(Dialog):
    def __init__(self, parent: Layer, progress: Progress, load: Callable[[Contraption], object]) -> None:
        super().__init__(parent, 1190, 610)
        self.add_close_button()
        self._load = load
        self._tables = {
            "scores": (gettext("Best scores"), progress.bests()),
            "chains": (gettext("Longest chains"), progress.longest_chains()),
        }
        if classics := progress.bests(FIRST_RULES):
            self._tables["classic"] = (gettext("Classic scores"), classics)
        self._table = Canvas(self.sheet)
        self._paint_badges(progress.record())
        self._show("classic" if classics and not progress.bests() else "scores")

    def _paint_badges(self, record: Record) -> None:
        sheet = self.sheet
        sheet.text(gettext("Challenges"), -230, -252, _HEADING)
        sheet.stroke([(122, -260), (122, 266)], 1.6, "#9cc2e0", dash=(6, 8))
        rows = [(badge.id, badge.title, badge.challenge, badge.id in record.badges) for badge in BADGES]
        secret = _SECRET if record.found_secret else _RUMOUR
        for place, (name, title, challenge, won) in enumerate([*rows, ("secret", *secret, record.found_secret)]):
            x, y = -540 + place // 7 * 340, -188 + place % 7 * 70
            sheet.sprite(badge_sprite(name), x, y - 2, scale=0.85, tint=WHITE if won else "#e2d7c2", silhouette=not won)
            sheet.text(
                gettext(title), x + 36, y - 11, Style(24, faded(INK, 1 if won else 0.7), weight=0.3), align=0, fit=270
            )
            sheet.text(gettext(challenge), x + 36, y + 13, Style(19, faded(INK, 0.65)), align=0, fit=270)
            if won:
                sheet.sprite("ui/tick", x + 17, y + 16, scale=0.7)

    def _show(self, shown: str) -> None:
        self._table.remove()
        self._table = table = Canvas(self.sheet, order=-1)
        pitch = 410 / len(self._tables)
        for place, (name, (label, _)) in enumerate(self._tables.items()):
            style = Style(22, CARD if name == shown else INK, weight=0.3)
            face = Face(pitch - 8, 42, label, colour=PURPLE if name == shown else CARD, style=style, line=2.8)
            Button(
                table, f"table-{name}", _TABLE_X - 205 + (place + 0.5) * pitch, -236, face, partial(self._show, name)
            )
        bests = self._tables[shown][1]
        for rank, best in enumerate(bests, 1):
            links = ngettext("{count} link", "{count} links", best.links).format(count=best.links)
            figure = links if shown == "chains" else grouped(best.total)
            _BestLine(table, rank, best, figure, partial(self._pick, best.design)).arrive(0.03 * rank)
        if not bests:
            table.sprite("doomberg/head", _TABLE_X, -40, scale=1.7)
            table.text(gettext("Nobody has been doomed yet."), _TABLE_X, 14, QUIET, fit=410)

    def _pick(self, design: Contraption) -> None:
        self.close()
        self._load(design)
