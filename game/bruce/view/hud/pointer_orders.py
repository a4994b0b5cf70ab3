"""Turns each player's presses, drags and drops into commands or pokes. Any button counts; a tap acts on the press."""

import math
from collections.abc import Callable

from game.bruce.play import aim
from game.bruce.play.sharing import taker
from game.bruce.sim.commands import Cancel, Command, Job, Tool, UseTool
from game.bruce.sim.level.grid import Cell
from game.bruce.sim.snapshot import Snapshot
from game.bruce.view.hud.badges import Badges
from game.bruce.view.hud.toolbelt import Hand, Toolbelt
from game.bruce.view.looks.tools import TOOL_LOOKS
from game.bruce.view.plan import TILE, Plan, footing
from game.bruce.view.pokes import Poke, Pokes
from game.stage.geometry import Point, Rect
from game.stage.input.events import Phase, Pointer

_DRAG_FROM_PX = 14
_SQUARELY_TILES = 0.5
_PUDDLE_TILES = (1.6, 0.6)


class PointerOrders:
    """A snapshot that it is given is the one seen by the pointer's own player."""

    def __init__(
        self,
        plan: Plan,
        belt: Toolbelt,
        badges: Badges,
        pokes: Pokes,
        send: Callable[[Command], None],
        poked: Callable[[Poke], None],
        splash: Callable[[float, float], bool],
        shrug: Callable[[Cell, int], None],
        one_hand_for_both: Callable[[], bool],
    ) -> None:
        self._shrug, self._one_hand_for_both = shrug, one_hand_for_both
        self._plan, self._belt, self._badges, self._pokes = plan, belt, badges, pokes
        self._send, self._poked, self._splash = send, poked, splash
        self._mixer = belt.context.mixer

    def on_pointer(self, pointer: Pointer, snapshot: Snapshot) -> None:
        hand, at = self._belt.hands[snapshot.viewer], (pointer.x, pointer.y)
        hand.at = at
        if pointer.phase is Phase.PRESS:
            self._press(hand, at, snapshot)
        elif hand.picked_at and hand.held:
            if not pointer.cancelled and (hand.dragging or math.dist(at, hand.picked_at) > _DRAG_FROM_PX):
                drop = self._drop(hand.held, at, snapshot)
                hand.dragging, hand.aimed_at = True, drop.at if drop else None
                if pointer.phase is Phase.RELEASE:
                    self._let_go(hand, hand.held, drop, snapshot)
            if pointer.phase is Phase.RELEASE:
                hand.stop_dragging()

    def targets(self, snapshot: Snapshot) -> list[Point]:
        cells = [valve.at for valve in snapshot.all_valves]
        for tool in snapshot.tools:
            cells += aim.targets(snapshot, tool)[:: 3 if TOOL_LOOKS[tool].works_on_floors else 1]
        cells += [snapshot.boiler.at] if snapshot.boiler else []
        cells += [snapshot.pump.at] if snapshot.pump and not snapshot.pump.running else []
        tags = (at for plumber in snapshot.plumbers for at in self._badges.jobs.tags(plumber.who).values())
        return [*self._belt.pouches.places.values(), *map(self._plan.page_of, dict.fromkeys(cells)), *tags]

    def _press(self, hand: Hand, at: Point, snapshot: Snapshot) -> None:
        poke = self._pokes.at(*at)
        on_a_plumber = poke is not None and poke.name.startswith("plumber")
        if tool := self._belt.pouches.tool_at(*at):
            hand.held, hand.picked_at = tool, at
            self._mixer.play(TOOL_LOOKS[tool].pick_up_sound)
            self._belt.context.trace("bruce-tool", name=tool.value)
        elif not on_a_plumber and (cancel := self._cancel_at(at, snapshot)):
            self._mixer.play("ui/back")
            self._send(cancel)
        elif poke and not self._in_front_of_the_toys(at, snapshot, hand.held, on_a_plumber=on_a_plumber):
            self._poked(poke)
        elif job := self._tap(at, snapshot, hand.held):
            if isinstance(job, UseTool):
                self._use(hand, job, self._belt.pouches.places[job.tool], snapshot)
            else:  # what a tap on a valve means depends on the jobs that its taker has
                who = self._taker(job, snapshot)
                self._send((self._tap(at, snapshot.seen_by(who), None) or job).by(who))
        else:
            self._show_the_tool_for(at, snapshot)

    def _taker(self, job: Job, snapshot: Snapshot) -> int:
        return taker(snapshot, job) if self._one_hand_for_both() else snapshot.viewer

    def _cancel_at(self, at: Point, snapshot: Snapshot) -> Cancel | None:
        for who in range(len(snapshot.plumbers)) if self._one_hand_for_both() else (snapshot.viewer,):
            if job := self._badges.jobs.job_tagged_at(*at, who):
                return Cancel(job.at).by(who)
        return None

    def _in_front_of_the_toys(self, at: Point, snapshot: Snapshot, held: Tool | None, *, on_a_plumber: bool) -> bool:
        """Whether a press is squarely on something playable. Through a plumber, only a valve needs no tool."""
        if self._on_a_valve(at, snapshot) or (held and self._on_a_mess(at, snapshot, held)):
            return True
        faults = (
            cell
            for tool in snapshot.tools
            if not TOOL_LOOKS[tool].works_on_floors
            for cell in aim.targets(snapshot, tool)
        )
        controls = (part.at for part in (snapshot.boiler, snapshot.pump) if part)
        if on_a_plumber:
            return held is not None and any(self._squarely_on(at, self._plan.page_of(cell)) for cell in faults)
        squarely = any(self._squarely_on(at, self._plan.page_of(cell)) for cell in (*faults, *controls))
        return squarely or self._badges.problem_badged_at(*at) is not None

    def _on_a_mess(self, at: Point, snapshot: Snapshot, held: Tool) -> bool:
        """Whether a press is on a floor where the tool in hand has work. Mess lies in front of what stands in it."""
        width, height = (tiles * self._plan.tile_px for tiles in _PUDDLE_TILES)
        cells = aim.targets(snapshot, held) if TOOL_LOOKS[held].works_on_floors else ()
        return any(Rect.around(*self._plan.to_page(*footing(cell)), width, height).holds(*at) for cell in cells)

    def _on_a_valve(self, at: Point, snapshot: Snapshot) -> bool:
        return any(self._squarely_on(at, self._plan.page_of(valve.at)) for valve in snapshot.all_valves)

    def _squarely_on(self, at: Point, thing: Point) -> bool:
        return math.dist(at, thing) < _SQUARELY_TILES * self._plan.tile_px

    def _tap(self, at: Point, snapshot: Snapshot, held: Tool | None) -> Job | None:
        if self._on_a_valve(at, snapshot):
            return aim.tap(snapshot, *self._in_tiles(at), poking=False)
        if badged := self._badges.problem_badged_at(*at):
            return UseTool(held or badged.tool, badged.at) if held or badged.ready else None
        for leak in snapshot.leaks:
            if not (held or leak.live) and self._squarely_on(at, self._plan.page_of(leak.at)):
                return UseTool(Tool.WRENCH, leak.at)
        return (
            aim.tap(snapshot, *self._in_tiles(at), held, poking=False)
            if self._plan.room.grown(TILE / 2).holds(*at)
            else None
        )

    def _drop(self, tool: Tool, at: Point, snapshot: Snapshot) -> UseTool | None:
        if badged := self._badges.problem_badged_at(*at):
            return UseTool(tool, badged.at)
        return None if self._belt.pouches.tool_at(*at) else aim.drop(snapshot, tool, *self._in_tiles(at))

    def _let_go(self, hand: Hand, tool: Tool, drop: UseTool | None, snapshot: Snapshot) -> None:
        """A tool that lands on nothing goes home but stays in hand, so that a wobbly tap still picks it."""
        assert hand.at
        if drop:
            self._use(hand, drop, hand.at, snapshot)
        elif not self._belt.pouches.tool_at(*hand.at):
            self._mixer.play("ui/whoosh", volume=0.6)
            self._belt.throw(tool, hand.at, self._belt.pouches.places[tool])
            if self._plan.room.holds(*hand.at):
                x, y = self._in_tiles(hand.at)
                self._shrug((int(x), int(y)), snapshot.viewer)

    def _use(self, hand: Hand, job: UseTool, thrown_from: Point, snapshot: Snapshot) -> None:
        hand.held = None
        self._belt.throw(job.tool, thrown_from, self._plan.page_of(job.at))
        self._send(job.by(self._taker(job, snapshot)))

    def _show_the_tool_for(self, at: Point, snapshot: Snapshot) -> None:
        """An empty hand on a problem wiggles the tool that it needs. In the flood, it splashes."""
        badged = self._badges.problem_badged_at(*at)
        touched = badged or aim.drop(snapshot, Tool.WRENCH, *self._in_tiles(at))
        self._mixer.play("bruce/plop" if self._splash(*at) else "ui/toggle" if touched else "ui/hover")
        for tool in snapshot.tools:
            if touched and touched.at in aim.targets(snapshot, tool):
                self._belt.nudge(tool)

    def _in_tiles(self, at: Point) -> Point:
        x, y = self._plan.to_board(*at)
        return x / TILE, y / TILE
