"""Turns presses, drags and drops into commands. Any button counts, and a tap acts on the press."""

import math
from collections.abc import Callable

from game.bruce.play import aim
from game.bruce.sim.commands import Cancel, Command, Job, Tool, UseTool
from game.bruce.sim.snapshot import Snapshot
from game.bruce.view.hud.badges import Badges
from game.bruce.view.hud.toolbelt import Toolbelt
from game.bruce.view.looks.tools import TOOL_LOOKS
from game.bruce.view.plan import TILE, Plan
from game.bruce.view.soundtrack import BruceSoundtrack
from game.stage.audio.mixer import Mixer
from game.stage.geometry import Point
from game.stage.input.events import Phase, Pointer

_DRAG_FROM_PX = 14


class PointerOrders:
    def __init__(
        self,
        plan: Plan,
        belt: Toolbelt,
        badges: Badges,
        soundtrack: BruceSoundtrack,
        mixer: Mixer,
        send: Callable[[Command], None],
    ) -> None:
        self._plan, self._belt, self._badges, self._send = plan, belt, badges, send
        self._soundtrack, self._mixer = soundtrack, mixer
        self._picked_at: Point | None = None

    def on_pointer(self, pointer: Pointer, snapshot: Snapshot) -> None:
        belt, at = self._belt, (pointer.x, pointer.y)
        if pointer.phase is Phase.PRESS:
            self._press(at, snapshot)
        elif self._picked_at and belt.held:
            if belt.dragged_to or math.dist(at, self._picked_at) > _DRAG_FROM_PX:
                drop = self._drop(belt.held, at, snapshot)
                belt.dragged_to, belt.aimed_at = at, drop.at if drop else None
                if pointer.phase is Phase.RELEASE:
                    self._let_go(belt.held, at, drop)
            if pointer.phase is Phase.RELEASE:
                self._picked_at = belt.dragged_to = belt.aimed_at = None

    def targets(self, snapshot: Snapshot) -> list[Point]:
        board = snapshot.board
        cells = list(board.valves)
        for tool in self._belt.pouches.places:
            cells += aim.targets(snapshot, tool)[:: 3 if TOOL_LOOKS[tool].works_on_floors else 1]
        cells += [board.boiler] if board.boiler else []
        cells += [snapshot.pump.at] if snapshot.pump and not snapshot.pump.running else []
        return [*self._belt.pouches.places.values(), *map(self._plan.page_of, cells), *self._badges.crosses().values()]

    def _press(self, at: Point, snapshot: Snapshot) -> None:
        belt = self._belt
        if tool := self._belt.pouches.tool_at(*at):
            belt.held, belt.seeking, self._picked_at = tool, True, at
            self._soundtrack.pick_up(tool)
            belt.context.trace("bruce-tool", name=tool.value)
        elif job := self._badges.job_crossed_at(*at):
            self._mixer.play("ui/back")
            self._send(Cancel(job.at))
        elif job := self._tap(at, snapshot):
            if isinstance(job, UseTool):
                self._use(job, self._belt.pouches.places[job.tool])
            else:
                self._send(job)
        else:
            self._show_the_tool_for(at, snapshot)

    def _tap(self, at: Point, snapshot: Snapshot) -> Job | None:
        on_a_valve = any(
            math.dist(at, self._plan.page_of(valve)) < self._plan.tile_px / 2 for valve in snapshot.board.valves
        )
        if not on_a_valve and (badged := self._badges.problem_badged_at(*at)):
            return UseTool(self._belt.held, badged.at) if self._belt.held else None
        return aim.tap(snapshot, *self._in_tiles(at), self._belt.held) if self._in_basement(at) else None

    def _drop(self, tool: Tool, at: Point, snapshot: Snapshot) -> UseTool | None:
        if badged := self._badges.problem_badged_at(*at):
            return UseTool(tool, badged.at)
        return None if self._belt.pouches.tool_at(*at) else aim.drop(snapshot, tool, *self._in_tiles(at))

    def _let_go(self, tool: Tool, at: Point, drop: UseTool | None) -> None:
        """A tool that lands on nothing goes home but stays in hand, so that a wobbly tap still picks it."""
        if drop:
            self._use(drop, at)
        elif not self._belt.pouches.tool_at(*at):
            self._mixer.play("ui/whoosh", volume=0.6)
            self._belt.throw(tool, at, self._belt.pouches.places[tool])

    def _use(self, job: UseTool, thrown_from: Point) -> None:
        self._belt.seeking = False
        self._belt.throw(job.tool, thrown_from, self._plan.page_of(job.at))
        self._send(job)

    def _show_the_tool_for(self, at: Point, snapshot: Snapshot) -> None:
        """An empty hand on a problem wiggles the tool that it needs."""
        badged = self._badges.problem_badged_at(*at)
        touched = badged or aim.drop(snapshot, Tool.WRENCH, *self._in_tiles(at))
        self._mixer.play("ui/toggle" if touched else "ui/hover")
        for tool in self._belt.pouches.places:
            if touched and touched.at in aim.targets(snapshot, tool):
                self._belt.nudge(tool)

    def _in_tiles(self, at: Point) -> Point:
        x, y = self._plan.to_board(*at)
        return x / TILE, y / TILE

    def _in_basement(self, at: Point) -> bool:
        return self._plan.room.grown(TILE / 2).holds(*at)
