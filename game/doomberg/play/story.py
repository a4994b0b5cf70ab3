"""The lettered story of a doom."""

from itertools import accumulate
from string import ascii_uppercase
from typing import NamedTuple

from game.core.words import N_, gettext
from game.doomberg.sim.chain import Chain, How, Link
from game.doomberg.sim.design import Kind
from game.doomberg.sim.events import Doom, Fate, Scored
from game.doomberg.sim.parts import PARTS


class _Phrasing(NamedTuple):
    """Three ways to say what one part did to the next."""

    opening: str
    """Names both."""
    sequel: str
    """Goes on from a clause that ends with the part that did it."""
    afresh: str
    """Begins a new sentence after such a clause."""


_LINKS_A_SENTENCE = 3
_PHRASINGS = {
    How.STRUCK: _Phrasing(N_("{first} hits {second}"), N_("{before}, which hits {second}"), N_("That hits {second}")),
    How.FILLED: _Phrasing(
        N_("{first} lands in {second}"), N_("{before}, which lands in {second}"), N_("That lands in {second}")
    ),
    How.PRESSED: _Phrasing(
        N_("{first} presses {second}"), N_("{before}, which presses {second}"), N_("That presses {second}")
    ),
    How.WOKE: _Phrasing(N_("{first} wakes {second}"), N_("{before}, waking {second}"), N_("That wakes {second}")),
    How.TUGGED: _Phrasing(N_("{first} tugs {second}"), N_("{before}, which tugs {second}"), N_("That tugs {second}")),
    How.SIGNALLED: _Phrasing(
        N_("{first} sets off {second}"), N_("{before}, setting off {second}"), N_("That sets off {second}")
    ),
    How.LIT: _Phrasing(
        N_("{first} lights {second}"), N_("{before}, which lights {second}"), N_("That lights {second}")
    ),
    How.BURNT: _Phrasing(
        N_("{first} burns through {second}"),
        N_("{before}, which burns through {second}"),
        N_("That burns through {second}"),
    ),
    How.CUT: _Phrasing(N_("{first} snip {second}"), N_("{before}, which snip {second}"), N_("That snips {second}")),
    How.POPPED: _Phrasing(N_("{first} pops {second}"), N_("{before}, popping {second}"), N_("That pops {second}")),
    How.RELEASED: _Phrasing(N_("{first} frees {second}"), N_("{before}, freeing {second}"), N_("That frees {second}")),
    How.FLUNG: _Phrasing(
        N_("{first} flings {second}"), N_("{before}, which flings {second}"), N_("That flings {second}")
    ),
    How.BOUNCED: _Phrasing(
        N_("{first} bounces {second}"), N_("{before}, which bounces {second}"), N_("That bounces {second}")
    ),
    How.BLASTED: _Phrasing(
        N_("{first} blasts {second}"), N_("{before}, which blasts {second}"), N_("That blasts {second}")
    ),
    How.BLEW: _Phrasing(N_("{first} blows {second}"), N_("{before}, which blows {second}"), N_("That blows {second}")),
    How.ATTRACTED: _Phrasing(
        N_("{first} attracts {second}"), N_("{before}, which attracts {second}"), N_("That attracts {second}")
    ),
    How.CARRIED: _Phrasing(
        N_("{first} carries {second}"), N_("{before}, which carries {second}"), N_("That carries {second}")
    ),
    How.PUNCHED: _Phrasing(
        N_("{first} punches {second}"), N_("{before}, which punches {second}"), N_("That punches {second}")
    ),
    How.TELEPORTED: _Phrasing(
        N_("{first} swallows {second}"), N_("{before}, which swallows {second}"), N_("That swallows {second}")
    ),
}
_ENDINGS = {
    Doom.FLATTENED: (
        (N_("{first} brings things to a flat end"), N_("{before}, which brings things to a flat end")),
        (N_("{first} makes a lasting impression"), N_("{before}, which makes a lasting impression")),
        (N_("{first} drops in for a visit"), N_("{before}, which drops in for a visit")),
    ),
    Doom.SOOTY: (
        (N_("{first} ends it with a bang"), N_("{before}, which ends it with a bang")),
        (N_("{first} has the last word"), N_("{before}, which has the last word")),
    ),
    Doom.PUNCHED: ((N_("{first} delivers the punchline"), N_("{before}, which delivers the punchline")),),
    Doom.DAZED: (
        (N_("{first} brings out the stars"), N_("{before}, which brings out the stars")),
        (N_("{first} says good night"), N_("{before}, which says good night")),
    ),
    Doom.CARRIED: ((N_("{first} offers a one-way trip"), N_("{before}, which offers a one-way trip")),),
}
"""Each has an opening and a sequel. The length of the story picks among them."""
_OBJECTS = {
    Kind.BALL: N_("ball {letter}"),
    Kind.BOX: N_("box {letter}"),
    Kind.DOMINO: N_("domino {letter}"),
    Kind.SEESAW: N_("seesaw {letter}"),
    Kind.SPRING: N_("spring {letter}"),
    Kind.EXPLOSIVE: N_("explosive {letter}"),
    Kind.FAN: N_("fan {letter}"),
    Kind.MAGNET: N_("magnet {letter}"),
    Kind.PORTAL: N_("portal {letter}"),
    Kind.ROPE: N_("rope {letter}"),
    Kind.BUCKET: N_("bucket {letter}"),
    Kind.BALLOON: N_("balloon {letter}"),
    Kind.SCISSORS: N_("scissors {letter}"),
    Kind.ANVIL: N_("anvil {letter}"),
    Kind.MALLET: N_("mallet {letter}"),
    Kind.TRAPDOOR: N_("trapdoor {letter}"),
    Kind.SWITCH: N_("switch {letter}"),
    Kind.WHEEL: N_("hamster wheel {letter}"),
    Kind.CONVEYOR: N_("conveyor {letter}"),
    Kind.GLOVE: N_("boxing glove {letter}"),
    Kind.CANDLE: N_("candle {letter}"),
    Kind.CANNON: N_("cannon {letter}"),
    Kind.ROCKET: N_("rocket {letter}"),
}
"""A part as the object of a verb, which some languages inflect. A kind without a row goes by its label."""


def letter_of(number: int) -> str:
    """A for the first link, and after Z, AA."""
    rounds, letter = divmod(number, len(ascii_uppercase))
    return (letter_of(rounds - 1) if rounds else "") + ascii_uppercase[letter]


class Thread(NamedTuple):
    """One victim's chain. With twins there are several, which share the letters of the links that they begin with."""

    fate: Fate
    numbers: list[int]
    """Of each link's letter."""
    told: int
    """How many of its links an earlier thread has."""

    @property
    def culprit_link(self) -> int:
        """The link that dealt the blow, which is not the last if a fan or portal acted on it afterwards."""
        story = self.fate.story
        blamed = (place for place, link in enumerate(story) if link.kind is self.fate.culprit)
        return max(blamed, default=len(story) - 1)


def threads(scored: Scored) -> list[Thread]:
    """In the order of the dooms."""
    numbers: dict[tuple[int, ...], int] = {}
    found = []
    for fate in scored.fates:
        ways = list(accumulate((link.part,) for link in fate.story))
        told = sum(way in numbers for way in ways)
        found.append(Thread(fate, [numbers.setdefault(way, len(numbers)) for way in ways], told))
    return found


def story_sentences(scored: Scored) -> list[str]:
    """In each, a link's letter stands in square brackets after its name."""
    clauses: list[str] = []
    for ending, thread in enumerate(threads(scored), (scored.links - 1) // 2):
        if thread.told < len(thread.numbers):
            clauses += _clauses(thread, ending)
    return [gettext("{sentence}.").format(sentence=clause) for clause in clauses]


def _clauses(thread: Thread, ending: int) -> list[str]:
    story, clauses = thread.fate.story, list[str]()
    ended_on, told = -1, 0
    for place in range(max(1, thread.told), len(story)):
        link = story[place]
        other = _latest(story[:place], link)
        first, second = (place, other) if link.on_the_way else (other, place)
        phrasing, names = _PHRASINGS[link.how], {"first": _subject(thread, first), "second": _object(thread, second)}
        if link.on_the_way and story[second].kind is Kind.CANNON:
            names["second"] = gettext("cannonball {letter}").format(letter=f"[{letter_of(thread.numbers[second])}]")
        if first == ended_on and told and link.how is story[first].how is How.TUGGED:
            clauses[-1] = gettext("{before}, and with it {second}").format(before=clauses[-1], **names)
        elif first == ended_on and told < _LINKS_A_SENTENCE:
            clauses[-1] = gettext(phrasing.sequel).format(before=clauses[-1], **names)
        else:
            clauses.append(gettext(phrasing.afresh if first == ended_on else phrasing.opening).format(**names))
            told = 0
        ended_on, told = second, told + 1
    last, endings = thread.culprit_link, _ENDINGS[thread.fate.doom]
    opening, sequel = endings[ending % len(endings)]
    if last == ended_on:
        return [*clauses[:-1], gettext(sequel).format(before=clauses[-1])]
    return [*clauses, gettext(opening).format(first=_subject(thread, last))]


def _latest(before: Chain, link: Link) -> int:
    """The link that this one had to do with, which is not the one just before it if a fan or portal came between."""
    return max((number for number, earlier in enumerate(before) if earlier.kind is link.other), default=len(before) - 1)


def _subject(thread: Thread, place: int) -> str:
    return f"{gettext(PARTS[thread.fate.story[place].kind].label)} [{letter_of(thread.numbers[place])}]"


def _object(thread: Thread, place: int) -> str:
    words = _OBJECTS.get(thread.fate.story[place].kind)
    return gettext(words).format(letter=f"[{letter_of(thread.numbers[place])}]") if words else _subject(thread, place)
