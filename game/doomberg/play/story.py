"""The lettered story of a doom."""

from string import ascii_uppercase
from typing import NamedTuple

from game.core.words import N_, gettext
from game.doomberg.sim.chain import Chain, How, Link
from game.doomberg.sim.design import Kind
from game.doomberg.sim.events import Doom, Scored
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
    Doom.FLATTENED: (N_("{first} brings things to a flat end"), N_("{before}, which brings things to a flat end")),
    Doom.SOOTY: (N_("{first} ends it with a bang"), N_("{before}, which ends it with a bang")),
    Doom.PUNCHED: (N_("{first} delivers the punchline"), N_("{before}, which delivers the punchline")),
    Doom.DAZED: (N_("{first} brings out the stars"), N_("{before}, which brings out the stars")),
    Doom.CARRIED: (N_("{first} offers a one-way trip"), N_("{before}, which offers a one-way trip")),
}
"""An opening and a sequel for each."""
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


def story_sentences(scored: Scored) -> list[str]:
    """In each, a link's letter stands in square brackets after its name."""
    story, clauses = scored.story, list[str]()
    if not story:
        return []
    ended_on, told = -1, 0
    for number, link in enumerate(story[1:], 1):
        other = _latest(story[:number], link)
        first, second = (number, other) if link.on_the_way else (other, number)
        phrasing, names = _PHRASINGS[link.how], {"first": _subject(story, first), "second": _object(story, second)}
        if first == ended_on and told and link.how is story[first].how is How.TUGGED:
            clauses[-1] = gettext("{before} and so {second}").format(before=clauses[-1], **names)
        elif first == ended_on and told < _LINKS_A_SENTENCE:
            clauses[-1] = gettext(phrasing.sequel).format(before=clauses[-1], **names)
        else:
            clauses.append(gettext(phrasing.afresh if first == ended_on else phrasing.opening).format(**names))
            told = 0
        ended_on, told = second, told + 1
    last = culprit_link(scored)
    opening, sequel = _ENDINGS[scored.doom]
    if last == ended_on:
        clauses[-1] = gettext(sequel).format(before=clauses[-1])
    else:
        clauses.append(gettext(opening).format(first=_subject(story, last)))
    return [gettext("{sentence}.").format(sentence=clause) for clause in clauses]


def culprit_link(scored: Scored) -> int:
    """The link that dealt the blow, which is not the last if a fan or portal acted on it afterwards."""
    blamed = (number for number, link in enumerate(scored.story) if link.kind is scored.culprit)
    return max(blamed, default=len(scored.story) - 1)


def _latest(before: Chain, link: Link) -> int:
    """The link that this one had to do with, which is not the one just before it if a fan or portal came between."""
    return max((number for number, earlier in enumerate(before) if earlier.kind is link.other), default=len(before) - 1)


def _subject(story: Chain, number: int) -> str:
    return f"{gettext(PARTS[story[number].kind].label)} [{letter_of(number)}]"


def _object(story: Chain, number: int) -> str:
    words = _OBJECTS.get(story[number].kind)
    return gettext(words).format(letter=f"[{letter_of(number)}]") if words else _subject(story, number)
