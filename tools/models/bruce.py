"""The two plumbers and their tools. Each has several models, so that a screen loads only the clips that it shows."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from game.bruce.view.actor import TOOL_Z
from game.stage.colours import WHITE
from tools.art import bruce_kit as kit
from tools.art import bruce_marks as marks
from tools.art.shapes import Shape, box, union
from tools.models import apprentice_head, bruce_head
from tools.models import bruce_body as body
from tools.models import bruce_clips as clips
from tools.models.bruce_rig import LEAD_ARM, REAR_ARM, add_skeleton, pose_of
from tools.models.model import Model

_HANDS_Z = TOOL_Z - 12


class Plumber(NamedTuple):
    name: str
    build: body.Build
    add_head: Callable[[Model], None]
    add_back_of_head: Callable[[Model], None]


BRUCE = Plumber("plumber", body.BRUCE, bruce_head.add_head, bruce_head.add_back_of_head)
APPRENTICE = Plumber("apprentice", body.APPRENTICE, apprentice_head.add_head, apprentice_head.add_back_of_head)


def save(who: Plumber, suffix: str, largest: float, acts: Mapping[str, clips.Clip]) -> None:
    model, from_behind = Model(f"bruce/{who.name}{suffix}", largest=largest, line=2.6), "climb" in acts
    add_skeleton(model)
    body.add_legs(model, who.build, from_behind=from_behind, flippers="swim" in acts)
    body.add_arm(model, LEAD_ARM, who.build)
    if from_behind:
        body.add_arm(model, REAR_ARM, who.build)
        body.add_back(model, who.build)
        who.add_back_of_head(model)
    else:
        body.add_torso(model, who.build)
        body.add_arm(model, REAR_ARM, who.build)
        who.add_head(model)
    body.add_hands(model, who.build, _HANDS_Z, fists_only=from_behind)
    for clip, (seconds, stance_at) in acts.items():
        model.clip(clip, seconds, partial(lambda stance_at, progress: pose_of(stance_at(progress), model), stance_at))
    model.save()


def tools() -> None:
    """Each is its picture in the kit, painted on a cushion of the same outline."""
    outlines: dict[str, tuple[Shape, ...]] = {
        "wrench": (kit.WRENCH_HOOK, kit.WRENCH_HEEL, kit.WRENCH_HANDLE, box(-30, -19, 25, 13, 5)),
        "plunger": (box(-7, -68, 14, 92, 7), box(-13, 10, 26, 18, 6), kit.PLUNGER_CUP, box(-40, 53, 80, 14, 7)),
        "mop": (box(-6.5, -70, 13, 92, 6.5), kit.mop_head(), box(-23, 8, 46, 18, 7)),
        "jetter": marks.JETTER_PARTS,
    }
    for draw in (kit.wrench, kit.plunger, kit.mop, marks.jetter):
        model = Model(f"bruce/{draw.__name__}", largest=0.8, line=3)
        draw(model.cushion(union(*outlines[draw.__name__]), WHITE, 4))
        model.save()


def main() -> None:
    for who in (BRUCE, APPRENTICE):
        save(who, "", 0.8, clips.POSING | clips.ON_SHOW | clips.AT_WORK)
        save(who, "-behind", 0.8, {"climb": (0.6, clips.climb)})
        save(who, "-portrait", 1.6, clips.POSING | clips.ON_SHOW)
    save(BRUCE, "-cameo", 0.7, {name: clips.POSING[name] for name in ("idle", "wave")})
    tools()


if __name__ == "__main__":
    main()
