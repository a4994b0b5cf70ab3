"""What Bruce does, as stances over time. A loop's progress runs from 0 round to 1."""

import cmath
import math
from collections.abc import Callable

from game.bruce.view.actor import HIGH_WORK, LOW_WORK
from tools.models.bruce_rig import Stance, through

Clip = tuple[float, Callable[[float], Stance]]
"""Its seconds, and its stance at each progress."""

STANDING = Stance(tilt=-3, rear=-52 - 48j, rear_elbow=1)
_HOLDING_UP = STANDING.but(lead=80 - 88j, lead_elbow=1)
_BRACED = STANDING.but(lead_boot=28, rear_boot=-32, lead_elbow=1, gaze=2)
_LOW, _HIGH = complex(*LOW_WORK), complex(*HIGH_WORK)


def _swing(progress: float, lag: float = 0) -> float:
    return math.sin(math.tau * (progress - lag))


def _along(degrees: float) -> complex:
    """The way that a tool turned so far points."""
    return -1j * cmath.rect(1, math.radians(degrees))


def _breathing(stance: Stance) -> Callable[[float], Stance]:
    return lambda t: stance.but(
        hips=stance.hips + 1.6j * _swing(t),
        tilt=stance.tilt + 2 * _swing(t, 0.15),
        lead=stance.lead + 3j * _swing(t, 0.12),
        rear=stance.rear + 2j * _swing(t, 0.08),
        tool=stance.tool + 4 * _swing(t, 0.25),
        hair=4 * _swing(t, 0.3),
    )


def _hustle(t: float) -> Stance:
    stride, lift = _swing(t), _swing(t, -0.25)
    return Stance(
        hips=3 - 9j * abs(stride) + 2j,
        lean=12 + 2 * _swing(2 * t),
        tilt=-9 + 3 * _swing(2 * t, 0.2),
        lead=82 - 80j - stride * (10 - 14j),
        rear=-66 - 66j + stride * 18,
        lead_elbow=1,
        tool=24 + 12 * stride,
        lead_boot=8 + 46 * stride - 20j * max(lift, 0) - 13j * stride**2,
        rear_boot=-10 - 46 * stride - 20j * max(-lift, 0) - 13j * stride**2,
        lead_toe=-40 * stride + 10 * stride**2,
        rear_toe=40 * stride + 10 * stride**2,
        splayed=False,
        gaze=2.5,
        hat=2 + 2 * _swing(2 * t, 0.4),
        hair=14 + 10 * _swing(2 * t, 0.4),
    )


def _tiptoe(t: float) -> Stance:
    stride, lift = _swing(t), _swing(t, -0.25)
    return Stance(
        hips=-7j - 4j * abs(lift),
        lean=5 * stride,
        tilt=6 - 5 * stride,
        lead=88 - 98j + 12j * stride,
        rear=-88 - 98j - 12j * stride,
        lead_elbow=1,
        rear_elbow=-1,
        lead_hand="open",
        rear_hand="open",
        lead_boot=8 + 22 * stride - 12j - 22j * max(lift, 0),
        rear_boot=-18 - 22 * stride - 12j - 22j * max(-lift, 0),
        lead_toe=28,
        rear_toe=28,
        splayed=False,
        gaze=2 + 3j,
    )


def climb(t: float) -> Stance:
    reach = _swing(t)
    return Stance(
        hips=3 * reach - 6j,
        lean=-4 * reach,
        tilt=-3 * _swing(t, 0.1),
        lead=68 - 142j - 28j * reach,
        rear=-66 - 142j + 28j * reach,
        lead_elbow=1,
        rear_elbow=-1,
        lead_boot=24 - 8j + 12j * reach,
        rear_boot=-24 - 8j - 12j * reach,
        splayed=False,
    )


def _flailing(stance: Stance, reach: float) -> Callable[[float], Stance]:
    return lambda t: stance.but(
        lean=stance.lean + reach * 0.3 * _swing(t),
        tilt=stance.tilt - reach * 0.3 * _swing(t, 0.12),
        lead=stance.lead + cmath.rect(reach, math.tau * t),
        rear=stance.rear - cmath.rect(reach, math.tau * t),
        lead_boot=stance.lead_boot + 0.4j * reach * _swing(t),
        hat=stance.hat + 2 * _swing(t, 0.3),
        hair=stance.hair + 10 * _swing(t, 0.3),
    )


_ARMS_OUT = Stance(lead_elbow=1, rear_elbow=-1, lead_hand="open", rear_hand="open", splayed=False, brows=4)
_SLIDING = _ARMS_OUT.but(
    hips=6j, lean=-24, lead=62 - 138j, rear=-106 - 84j, lead_boot=70 - 44j, lead_toe=-72, rear_boot=8 - 2j, rear_toe=-22
)
_WOBBLING = _ARMS_OUT.but(lean=6, lead=88 - 100j, rear=-82 - 104j, lead_boot=40 - 16j, lead_toe=-24, rear_boot=-12)
_BLASTED = _ARMS_OUT.but(
    hips=-8, lean=-17, tilt=-10, lead=70 - 74j, rear=-104 - 86j, lead_boot=48 - 16j, lead_toe=-42, hat=7, frown=26
)


def _at_work(target: complex, effort: float) -> Stance:
    """Leaning in to a job, or stretching up to it. `effort` runs from -1 to 1."""
    if target == _HIGH:
        return _BRACED.but(hips=-3j + 3j * effort, lean=-5 + 3 * effort, tilt=-7 + 3 * effort, gaze=3, brows=4)
    return _BRACED.but(hips=5j - 4 * effort, lean=3 - 4 * effort, tilt=4, gaze=3 + 2j, frown=10, hair=6 * effort)


def _repair(target: complex) -> Callable[[float], Stance]:
    def stance(t: float) -> Stance:
        heave = _swing(t)
        tool = (42 if target == _HIGH else 100) + 22 * heave
        fist = target - 58 * _along(tool)
        working = _at_work(target, heave).but(lead=fist, tool=tool, choke=28)
        if target == _HIGH:
            return working.but(rear=-88 - 96j + 12j * heave, rear_elbow=-1)
        return working.but(rear=fist - 16 * _along(tool), rear_elbow=0.8)

    return stance


def _turn_valve(target: complex) -> Callable[[float], Stance]:
    def stance(t: float) -> Stance:
        heave = _swing(t)
        if target == _HIGH:
            rim = cmath.rect(38, math.radians(150 + 34 * heave))
            waving = _at_work(target, heave).but(rear=-88 - 122j + 9 * heave, rear_elbow=-1, rear_hand="open")
            return waving.but(lead=target + rim, rear_boot=-44 - 9j - 5j * heave, rear_toe=24)
        rim = cmath.rect(36, math.radians(-135 + 34 * heave))
        return _at_work(target, -heave).but(lead=target + rim, rear=-88 - 104j + 9j * heave, rear_elbow=-1)

    return stance


def _press(target: complex) -> Callable[[float], Stance]:
    aside = -16 + 12j if target == _HIGH else -20
    return lambda t: _at_work(target, _swing(t)).but(lead=target + aside * (1.4 + 0.4 * _swing(t)), lead_hand="point")


def _plunge(target: complex) -> Callable[[float], Stance]:
    aim = 52 if target == _HIGH else 104

    def stance(t: float) -> Stance:
        draw = _swing(t)
        fist = target - 20 - (64 + 11 * draw) * _along(aim)
        rear = fist - 22 * _along(aim)
        working = _at_work(target, 1.5 * draw)
        return working.but(lead=fist, rear=rear, tool=aim, choke=10, squash=-0.035 * draw, hat=2 + 2 * draw)

    return stance


def _mop(t: float) -> Stance:
    sweep = _swing(t)
    tool = 142 - 18 * sweep
    fist = 58 + 10 * sweep - 66j + 11j * sweep
    return _BRACED.but(
        hips=4j + 6 * sweep,
        lean=5 + 5 * sweep,
        tilt=3 - 3 * _swing(t, 0.1),
        lead=fist,
        rear=fist - 22 * _along(tool),
        tool=tool,
        choke=22,
        gaze=3 + 3j,
        hair=8 * sweep,
    )


_FLUNG = _BLASTED.but(hips=-34 - 22j, lean=-26, lead=44 - 150j, lead_hand="fist", tool=20, frown=0, hat=16)
_FLUNG = _FLUNG.but(rear=-132 - 112j, lead_boot=22 - 48j, lead_toe=-70, rear_boot=-34 - 22j, rear_toe=-40, hair=-20)
_LANDED = _HOLDING_UP.but(hips=-14 + 6j, lean=-6, squash=0.12, tool=10, lead_boot=10, rear_boot=-36)
_RECOIL = through((0, _plunge(_LOW)(0.25)), (0.3, _FLUNG), (0.7, _LANDED), (1, _HOLDING_UP.but(tool=10)))

_SHRUGGING = STANDING.but(lead=84 - 96j, rear=-82 - 96j, lead_elbow=1.3, rear_elbow=-1.3, rear_hand="open", gaze=-2)
_SHRUGGING = _SHRUGGING.but(lead_hand="open", tilt=9, brows=6, frown=-14, hips=-4j, squash=-0.03)
_SHRUG = through(
    (0, _SHRUGGING.but(lead=72 - 66j, rear=-70 - 66j, tilt=0, hips=3j, squash=0.05, brows=0)),
    (0.25, _SHRUGGING.but(lead=86 - 108j, rear=-84 - 108j, hat=4)),
    (0.45, _SHRUGGING),
    (1, _SHRUGGING.but(tilt=12)),
)

_AGHAST = STANDING.but(lead=62 - 122j, rear=-58 - 120j, lead_elbow=1.2, rear_elbow=-1.2, brows=9, frown=-12, hat=6)
_AGHAST = _AGHAST.but(lead_hand="open", rear_hand="open")
_MOMENT = through(
    (0, STANDING.but(squash=0.1)),
    (0.12, _AGHAST.but(squash=-0.1, hat=26, hair=30)),
    (0.3, _AGHAST.but(gaze=-6, tilt=-10)),
    (0.45, _AGHAST.but(gaze=-6, tilt=-10)),
    (0.58, _AGHAST.but(gaze=6, tilt=8)),
    (0.75, _AGHAST.but(gaze=6, tilt=8)),
    (1, _AGHAST.but(tilt=0)),
)


def _point(degrees: float) -> Callable[[float], Stance]:
    way = _along(degrees)
    hand = 48 - 88j + (64 if degrees > 60 else 72) * way
    pointing = STANDING.but(lead_hand="point", lead_elbow=0.3, tilt=(degrees - 110) / 7, lean=3, brows=4)
    return lambda t: pointing.but(lead=hand + 8 * way * _swing(t), hips=1.5j * _swing(t), gaze=-1)


def _celebrate(t: float) -> Stance:
    hop, landing = math.sin(math.pi * min(t / 0.7, 1)), math.sin(math.pi * max(t - 0.7, 0) / 0.3)
    lift = -30j * hop
    return Stance(
        hips=lift + 5j * landing,
        tilt=-6 * _swing(t),
        squash=0.1 * landing - 0.04 * hop,
        lead=80 - 112j - 36j * hop + lift,
        rear=-78 - 112j - 36j * hop + lift,
        lead_elbow=1,
        rear_elbow=-1,
        lead_boot=24 + 12 * hop + 1.2 * lift,
        rear_boot=-26 - 12 * hop + 1.2 * lift,
        lead_toe=-20 * hop,
        rear_toe=20 * hop,
        brows=4,
        hat=5 * max(0, _swing(t, 0.25)),
        hair=14 * _swing(t, 0.2),
    )


def _wave(t: float) -> Stance:
    hand = -82 - 128j + cmath.rect(13, -0.3) * _swing(t)
    waving = _HOLDING_UP.but(rear=hand, rear_elbow=-1, rear_hand="open", brows=3)
    return waving.but(tilt=4 + 2 * _swing(t, 0.1), hips=1.5j * _swing(t), tool=14 + 4 * _swing(t, 0.2))


def _baffled(t: float) -> Stance:
    poke = _swing(t)
    scratching = STANDING.but(rear=-64 - 152j + 6j * _swing(2 * t), rear_elbow=-1.4, lead_elbow=1, tilt=8, frown=-14)
    return scratching.but(lead=72 - 84j + 10 * poke, tool=70 + 14 * poke, choke=20, lean=2 * poke, gaze=3)


def _swim(t: float) -> Stance:
    kick = _swing(2 * t)
    return Stance(
        roll=80 + 3 * _swing(t),
        tilt=-68 - 3 * _swing(t, 0.1),
        neck=10 - 38j,
        lead=70 - 176j + cmath.rect(14, math.tau * t),
        rear=66 - 104j - cmath.rect(12, math.tau * t),
        lead_elbow=1,
        rear_elbow=0.8,
        rear_hand="open",
        tool=-24,
        lead_boot=20 + 18 * kick + 30j,
        rear_boot=-46 - 18 * kick + 24j,
        lead_toe=72 - 26 * kick,
        rear_toe=112 + 26 * kick,
        splayed=False,
        gaze=3,
        brows=4,
        hair=20 + 12 * _swing(t, 0.3),
    )


def _tread(t: float) -> Stance:
    pedal, scull = _swing(t), _swing(t, 0.2)
    return _ARMS_OUT.but(
        roll=14 + 3 * pedal,
        tilt=-14,
        lead=86 - 84j + 12 * scull,
        rear=-84 - 80j - 12 * scull,
        lead_hand="fist",
        lead_boot=16 + 18 * pedal + 4j,
        rear_boot=-26 - 18 * pedal + 4j,
        lead_toe=52 - 20 * pedal,
        rear_toe=62 + 20 * pedal,
        hair=24 + 10 * scull,
    )


def _jet(target: complex) -> Callable[[float], Stance]:
    """The hose kicks, and he leans back against it."""
    aim = 46 if target == _HIGH else 100

    def stance(t: float) -> Stance:
        kick = _swing(t)
        fist = target - (62 + 4 * kick) * _along(aim)
        braced = _at_work(target, 1).but(lean=-12 + 2 * kick, lead_boot=44 - 4j, lead_toe=-24, hair=24 + 10 * kick)
        return braced.but(lead=fist, rear=fist - 24 * _along(aim), tool=aim + 4 * kick, choke=10, hat=5 + 2 * kick)

    return stance


def _giggle(t: float) -> Stance:
    shake = _swing(t)
    doubled = STANDING.but(lead=34 - 60j, rear=-30 - 60j, lead_elbow=-1.6, rear_elbow=1.6, lead_hand="open", brows=5)
    return doubled.but(
        squash=0.06 * shake, tilt=-10 + 5 * shake, lean=-5, lead_boot=30 - 8j - 8j * shake, hat=4 + 4 * shake
    )


def _speech(t: float) -> Stance:
    sweep = _swing(t)
    grand = _ARMS_OUT.but(splayed=True, lead=98 - 112j - 14j * sweep, rear=-96 - 112j + 14j * sweep, brows=6)
    return grand.but(lean=3 * sweep, tilt=-6 - 4 * sweep, hips=-2j * abs(sweep))


_THUMBS_UP = STANDING.but(lead=84 - 104j, lead_elbow=1.3, lead_hand="thumb", tilt=-6, brows=1)
POSING: dict[str, Clip] = {
    "idle": (1.6, _breathing(_HOLDING_UP)),
    "wave": (0.5, _wave),
    "celebrate": (0.7, _celebrate),
}
"""What he does wherever he is."""
ON_SHOW: dict[str, Clip] = {
    "thumbs-up": (1.2, _breathing(_THUMBS_UP)),
    "shrug": (0.8, _SHRUG),
    "giggle": (0.36, _giggle),
}
AT_WORK: dict[str, Clip] = {
    "hustle": (0.5, _hustle),
    "tiptoe": (0.8, _tiptoe),
    "slide": (0.4, _flailing(_SLIDING, 10)),
    "wobble": (0.4, _flailing(_WOBBLING, 17)),
    "blasted": (0.2, _flailing(_BLASTED, 9)),
    "mop": (0.7, _mop),
    "swim": (1.1, _swim),
    "tread": (1.3, _tread),
    "speech": (1.6, _speech),
    "recoil": (0.6, _RECOIL),
    "baffled": (0.6, _baffled),
    "moment": (1.4, _MOMENT),
    "point-up": (0.4, _point(32)),
    "point-ahead": (0.4, _point(84)),
    "point-down": (0.4, _point(128)),
    **{
        f"{name}-{height}": (seconds, job(target))
        for name, seconds, job in (
            ("repair", 0.5, _repair),
            ("valve", 0.5, _turn_valve),
            ("plunge", 0.4, _plunge),
            ("press", 0.4, _press),
            ("jet", 0.2, _jet),
        )
        for height, target in (("low", _LOW), ("high", _HIGH))
    },
}
