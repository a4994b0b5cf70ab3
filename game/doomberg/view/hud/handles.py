"""Buttons that float by the selection, so that a finger can turn, copy and remove parts. They cover no part."""

from collections.abc import Callable
from functools import partial

from game.doomberg.play.editor.editor import Editor
from game.doomberg.play.editor.line_paths import path_of
from game.doomberg.sim.design import Kind
from game.doomberg.sim.parts import PARTS, outline
from game.doomberg.view.room import find_room, overlap
from game.doomberg.view.scene.edit_marks import grips_for
from game.doomberg.view.scene.part_drawing import area_of
from game.doomberg.view.scene.theatre import OPENING, TAGS
from game.doomberg.view.scene.viewpoint import Viewpoint
from game.stage.geometry import PAGE, Rect
from game.stage.render.layer import Layer
from game.stage.widgets.button import Button, Face

_TURNING = {"turn-left": "doomberg/turn-left", "turn-right": "doomberg/turn-right", "flip": "doomberg/flip"}
_ROPE = {"tighten": "doomberg-gadgets/taut", "slacken": "doomberg-gadgets/slack"}
_SOLID = {"duplicate": "doomberg/copy"}
_ALWAYS = {"remove": "ui/bin"}
_PITCH_PX, _DOCK_Y = 46, 32
_TURNING_ROOM_PX = 110
"""The most that is kept clear round a part's middle, so that it can turn without meeting the buttons."""


class Handles(Layer):
    def __init__(self, parent: Layer, act: Callable[[str], object]) -> None:
        super().__init__(parent)
        face = partial(Face, 40, 40, icon_scale=0.85, round=True, line=2.6)
        self._buttons = {
            action: Button(self, action, 0, 0, face(icon=icon), partial(act, action))
            for action, icon in {**_TURNING, **_ROPE, **_SOLID, **_ALWAYS}.items()
        }
        self.area = Rect(0, 0, 0, 0)
        self._shown_for: tuple[object, ...] = ()

    def follow(self, editor: Editor | None, view: Viewpoint) -> None:
        """They stay put while they can, so that a turn button can be tapped again and again."""
        self.visible = bool(editor and editor.selection)
        if not (editor and editor.selection):
            self._shown_for = ()
            return
        now = (editor.selection, view.zoom, view.shift, editor.design)
        if now == self._shown_for:
            return
        same, self._shown_for = now[:3] == self._shown_for[:3], now
        actions = self._actions(editor)
        chosen, taken = _areas(editor, view)
        if same and not any(overlap(self.area, area) for area in taken):
            return
        size = (len(actions) * _PITCH_PX, _PITCH_PX)
        room = find_room(
            size, (chosen.centre[0], chosen.top - 24), [chosen], never_over=[*taken, TAGS], within=OPENING.grown(-8)
        )
        self.area = Rect.around(PAGE.centre[0], _DOCK_Y, *size) if any(overlap(room, area) for area in taken) else room
        for action, button in self._buttons.items():
            arriving, button.visible = not button.visible, action in actions
            if button.visible:
                button.x, button.y = self.area.left + (actions.index(action) + 0.5) * _PITCH_PX, self.area.centre[1]
                if arriving or view.zoom == 1:
                    button.arrive(0.03 * actions.index(action))

    def _actions(self, editor: Editor) -> list[str]:
        chosen = editor.chosen
        return [
            *(_TURNING if any(PARTS[part.type].turns for part in chosen) else ()),
            *(_ROPE if all(part.type is Kind.ROPE for part in chosen) else ()),
            *(_SOLID if any(map(outline, chosen)) else ()),
            *_ALWAYS,
        ]


def _areas(editor: Editor, view: Viewpoint) -> tuple[Rect, list[Rect]]:
    """On the page: the room that the selection would like, and all that must stay in view."""

    def on_page(area: Rect) -> Rect:
        return Rect(*view.to_page(area.left, area.top), *view.to_page(area.right, area.bottom))

    parts, npc = editor.parts, editor.design.npc
    wanted = []
    for index in editor.selection:
        if outline(part := parts[index]):
            area = area_of(part).grown(12)
            reach = min(_TURNING_ROOM_PX, max(area.width, area.height) / 2 + 36) * PARTS[part.type].turns
            wanted += [area, Rect.around(part.x, part.y, 2 * reach, 2 * reach)]
        else:
            path = path_of(parts, index)
            wanted.append(Rect.around(*path[len(path) // 2], 40, 40))
    lefts, tops, rights, bottoms = zip(*wanted, strict=True)
    taken = [area_of(part).grown(4) for part in parts if outline(part)]
    taken += [Rect.around(*grip, 30, 30) for grip in grips_for(editor.chosen).values()]
    taken.append(Rect(npc.x - 30, npc.y - 110, npc.x + 30, npc.y))
    return on_page(Rect(min(lefts), min(tops), max(rights), max(bottoms))), [on_page(area) for area in taken]
