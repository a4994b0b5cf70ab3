"""How each find looks in the van, and what it does when it is played with."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Trick:
    """Speeds are pixels a second, and angles radians."""

    seconds: float = 1.6
    run: float = 0
    jump: float = 0
    """It leaves the ground at this speed each time that it lands."""
    climb: float = 0
    """It rises at this speed for the first half of the trick, and comes down at the same."""
    sway: float = 0
    spin: float = 0
    """Whole turns."""
    squash: float = 0
    beat_s: float = 0.5
    """Of one sway or squash."""
    trail: str = ""
    """A sprite of the `bruce-moments` sheet."""


@dataclass(frozen=True)
class FindLook:
    trick: Trick
    sound: str
    """Inside assets/sounds/pokes."""
    pitch: float = 1
    cells: tuple[int, int] = (1, 1)
    """The columns and rows that its place in the van takes."""
    scale: float = 1.02
    """In that place."""
    faces: int = 1
    """-1 for one that is drawn facing left."""


_DRIVE = Trick(3.2, run=260, squash=0.04, beat_s=0.35, trail="puff")
_SAIL = Trick(3.2, run=110, sway=0.2, beat_s=1.1, trail="bubble")
_WADDLE = Trick(2.4, run=80, sway=0.22, beat_s=0.4)
_MARCH = Trick(2.6, run=70, jump=170, sway=0.1)
_LEAP = Trick(2.0, run=170, jump=620)
_BOUNCE = Trick(2.6, run=150, jump=800, spin=3)
_CARTWHEEL = Trick(1.6, run=200, spin=2)
_SOMERSAULT = Trick(0.75, jump=640, spin=1, trail="star")
_DANCE = Trick(2.0, jump=240, sway=0.3, beat_s=0.66, trail="heart")
_CHATTER = Trick(2.0, run=90, squash=0.25, beat_s=0.34)
_FLY = Trick(4.4, run=300, climb=190, sway=0.12, beat_s=1.4, trail="puff")
_LAUNCH = Trick(2.6, climb=420, sway=0.03, beat_s=0.35, trail="puff")
_FLOAT = Trick(4.4, run=40, climb=130, sway=0.3, beat_s=1.5)
_FLAP = Trick(1.8, run=130, jump=430, sway=0.35, beat_s=0.36, trail="feather")

FIND_LOOKS = {
    "teddy": FindLook(_DANCE, "giggle", 0.7, (1, 2), 1.55),
    "teeth": FindLook(_CHATTER, "knock", 2.2),
    "ukulele": FindLook(Trick(sway=0.35, trail="note"), "strum"),
    "car": FindLook(_DRIVE, "honk", 1.3),
    "teapot": FindLook(Trick(sway=0.4, beat_s=1.6, trail="puff"), "toot"),
    "crown": FindLook(_SOMERSAULT, "tune"),
    "plane": FindLook(_FLY, "whirr", 1.4),
    "robot": FindLook(_MARCH, "beep", 1, (1, 2), 1.7),
    "goldfish": FindLook(Trick(jump=260, squash=0.12, trail="bubble"), "bubble", faces=-1),
    "bone": FindLook(_CARTWHEEL, "woof"),
    "sock": FindLook(Trick(run=60, jump=330, sway=0.2, trail="muck"), "squelch"),
    "lobster": FindLook(Trick(2.2, run=-190, sway=0.12, beat_s=0.34), "click", 0.8),
    "chicken": FindLook(_FLAP, "honk", 2.1, (2, 2), 2.35, faces=-1),
    "umbrella": FindLook(_FLOAT, "flutter"),
    "key": FindLook(_SOMERSAULT, "clink", 0.8),
    "duck": FindLook(_WADDLE, "quack"),
    "ice-cream": FindLook(Trick(squash=0.25, beat_s=0.4, trail="heart"), "pop"),
    "rocket": FindLook(_LAUNCH, "sizzle", 0.45, (1, 2), 1.55),
    "frog": FindLook(_LEAP, "croak"),
    "anchor": FindLook(Trick(0.3, jump=420), "clang", 0.6),
    "ring": FindLook(Trick(1.8, run=160, spin=2, trail="star"), "twinkle"),
    "starfish": FindLook(_CARTWHEEL, "squeak", 0.7),
    "dino": FindLook(Trick(2.2, run=90, jump=300, squash=0.1), "roar", 1.4),
    "boat": FindLook(_SAIL, "toot", 0.45),
    "boot": FindLook(_MARCH, "boing", 0.8),
    "doll": FindLook(_DANCE, "giggle", 1.3),
    "ball": FindLook(_BOUNCE, "boing", 1.3),
    "horse": FindLook(Trick(2.8, run=45, sway=0.3, beat_s=0.7), "creak", 1.3, faces=-1),
    "toothbrush": FindLook(Trick(sway=0.45, beat_s=0.34, trail="bubble"), "flutter", 1.8),
    "specs": FindLook(Trick(jump=280, squash=0.2), "hello"),
}
"""The van fills its shelves in this order."""
VANS_OWN = {
    "roll": FindLook(_CARTWHEEL, "flutter"),
    "clerk": FindLook(Trick(2.6, run=230, sway=0.14, trail="puff"), "whirr", faces=-1),
    "fly": FindLook(Trick(4.4, run=220, climb=170, sway=0.2, beat_s=0.7, trail="heart"), "giggle", 1.7),
}
"""Playthings from the `bruce-moments` sheet that live in the van, so that there is something to do before any find."""


def find_sprite(name: str) -> str:
    return f"bruce-moments/{name}" if name in VANS_OWN else f"bruce-finds/{name}"
