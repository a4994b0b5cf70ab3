"""Bruce and his three tools. There are four of him, so that a screen loads only the clips and detail it shows."""

from collections.abc import Mapping
from functools import partial

from game.bruce.view.actor import TOOL_Z
from game.stage.colours import WHITE
from tools.art import bruce_kit as kit
from tools.art.shapes import Shape, box, union
from tools.models import bruce_body as body
from tools.models import bruce_clips as clips
from tools.models.bruce_head import add_back_of_head, add_head
from tools.models.bruce_rig import LEAD_ARM, REAR_ARM, add_skeleton, pose_of
from tools.models.model import Model

_ARM_GIRTH = 21
_HANDS_Z = TOOL_Z - 12


def plumber(name: str, largest: float, acts: Mapping[str, clips.Clip], *, from_behind: bool = False) -> None:
    model = Model(f"bruce/{name}", largest=largest, line=2.6)
    add_skeleton(model)
    body.add_legs(model, from_behind=from_behind)
    body.add_limb(model, LEAD_ARM, _ARM_GIRTH)
    if from_behind:
        body.add_limb(model, REAR_ARM, _ARM_GIRTH)
        body.add_back(model)
        add_back_of_head(model)
    else:
        body.add_torso(model)
        body.add_limb(model, REAR_ARM, _ARM_GIRTH)
        add_head(model)
    body.add_hands(model, _HANDS_Z, fists_only=from_behind)
    for clip, (seconds, stance_at) in acts.items():
        model.clip(clip, seconds, partial(lambda stance_at, progress: pose_of(stance_at(progress), model), stance_at))
    model.save()


def tools() -> None:
    """Each is its picture in the kit, painted on a cushion of the same outline."""
    outlines: dict[str, tuple[Shape, ...]] = {
        "wrench": (kit.WRENCH_HOOK, kit.WRENCH_HEEL, kit.WRENCH_HANDLE, box(-30, -19, 25, 13, 5)),
        "plunger": (box(-7, -68, 14, 92, 7), box(-13, 10, 26, 18, 6), kit.PLUNGER_CUP, box(-40, 53, 80, 14, 7)),
        "mop": (box(-6.5, -70, 13, 92, 6.5), kit.mop_head(), box(-23, 8, 46, 18, 7)),
    }
    for draw in (kit.wrench, kit.plunger, kit.mop):
        model = Model(f"bruce/{draw.__name__}", largest=0.8, line=3)
        draw(model.cushion(union(*outlines[draw.__name__]), WHITE, 4))
        model.save()


def main() -> None:
    plumber("plumber", 0.5, clips.POSING | clips.ON_SHOW | clips.AT_WORK)
    plumber("plumber-behind", 0.5, {"climb": (0.6, clips.climb)}, from_behind=True)
    plumber("plumber-portrait", 1.6, clips.POSING | clips.ON_SHOW)
    plumber("plumber-cameo", 0.7, {name: clips.POSING[name] for name in ("idle", "wave")})
    tools()


if __name__ == "__main__":
    main()
