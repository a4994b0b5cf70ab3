"""What the instruction card says."""

from game.bridge.sim.crossing import Mode, Snapshot
from game.bridge.sim.dares.conditions import FLAG
from game.bridge.sim.dares.dare import Dare, Verdict
from game.bridge.sim.sketch import Sketch
from game.bridge.view.dares.figures import figure
from game.core.words import N_, gettext

DRAW = N_("Draw one sturdy green bridge, then tap DRIVE.")
DRAWN = N_("Nice sketch. Tap DRIVE to test it.")
DRIVING = N_("Hold on — the doodle bike is driving!")
HINT = N_("Hint: start low, rise gently, land flat.")
CRASHED = N_("Crash! Replay or draw a smoother bridge.")
NEW_PIT = N_("New pit. Draw another safe path.")
TOO_NEAR = N_("The bike needs a run-up. Draw nearer the pit.")
OUT_OF_INK = N_("Out of ink! Tap DRIVE, or draw a shorter bridge.")
FRIEND = N_("Your friend’s ghost is waiting. Draw, then tap DRIVE to race it.")


def for_level(mode: Mode, sketch: Sketch, *, hinting: bool) -> str:
    if mode != "drawing":
        message = {"driving": DRIVING, "crashed": CRASHED, "won": ""}[mode]
        return gettext(message)
    if sketch.dry:
        return gettext(OUT_OF_INK)
    if sketch.laying:
        return gettext(HINT if hinting else DRAW)
    return gettext(DRAWN if sketch.points else DRAW)


def for_dare(dare: Dare, now: Snapshot, sketch: Sketch, verdict: Verdict | None) -> str:
    """Its goal, or why the ride that was judged earned no sticker."""
    if verdict is None:
        return gettext(OUT_OF_INK if sketch.dry and now.mode == "drawing" else dare.goal)
    if now.cause and FLAG in dare.conditions:
        return gettext("Crash! The bike must still reach the flag.")
    for condition, holds in zip(dare.conditions, verdict.held, strict=True):
        if not holds:
            return gettext("Not yet! Still to do: {condition}.").format(condition=gettext(condition.label))
    if verdict.value is None:
        return gettext("Not yet! {goal}").format(goal=gettext(dare.goal))
    missed = gettext("Not yet! {measure}: {figure}. Bronze is {mark}.")
    return missed.format(
        measure=gettext(dare.measure.label), figure=figure(dare, verdict.value), mark=figure(dare, dare.marks[0])
    )


def hint_for(dare: Dare, *, more_to_show: bool) -> str:
    hint = gettext(dare.hint)
    return gettext("{hint}\nTap HINT again for a peek.").format(hint=hint) if more_to_show else hint
