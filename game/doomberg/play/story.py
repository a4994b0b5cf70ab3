"""The lettered story of a doom."""

from string import ascii_uppercase

from game.core.words import N_, gettext
from game.doomberg.sim.chain import Chain, How, Link
from game.doomberg.sim.events import Doom, Scored
from game.doomberg.sim.parts import PARTS

_LINKS_A_SENTENCE = 3
_SENTENCES = {
    How.STRUCK: (N_("{first} hits {second}"), N_("{before}, which hits {second}")),
    How.FILLED: (N_("{first} lands in {second}"), N_("{before}, which lands in {second}")),
    How.PRESSED: (N_("{first} presses {second}"), N_("{before}, which presses {second}")),
    How.WOKE: (N_("{first} wakes {second}"), N_("{before}, waking {second}")),
    How.TUGGED: (N_("{first} tugs {second}"), N_("{before}, which tugs {second}")),
    How.SIGNALLED: (N_("{first} sets off {second}"), N_("{before}, setting off {second}")),
    How.LIT: (N_("{first} lights {second}"), N_("{before}, which lights {second}")),
    How.BURNT: (N_("{first} burns through {second}"), N_("{before}, which burns through {second}")),
    How.CUT: (N_("{first} snip {second}"), N_("{before}, which snip {second}")),
    How.POPPED: (N_("{first} pops {second}"), N_("{before}, popping {second}")),
    How.RELEASED: (N_("{first} frees {second}"), N_("{before}, freeing {second}")),
    How.FLUNG: (N_("{first} flings {second}"), N_("{before}, which flings {second}")),
    How.BOUNCED: (N_("{first} bounces {second}"), N_("{before}, which bounces {second}")),
    How.BLASTED: (N_("{first} blasts {second}"), N_("{before}, which blasts {second}")),
    How.BLEW: (N_("{first} blows {second}"), N_("{before}, which blows {second}")),
    How.ATTRACTED: (N_("{first} attracts {second}"), N_("{before}, which attracts {second}")),
    How.CARRIED: (N_("{first} carries {second}"), N_("{before}, which carries {second}")),
    How.PUNCHED: (N_("{first} punches {second}"), N_("{before}, which punches {second}")),
    How.TELEPORTED: (N_("{first} swallows {second}"), N_("{before}, which swallows {second}")),
}
"""How each begins a sentence, and how it goes on from one that ends with the part that did it."""
_ENDINGS = {
    Doom.FLATTENED: N_("{last} brings things to a flat end."),
    Doom.SOOTY: N_("{last} ends it with a bang."),
    Doom.PUNCHED: N_("{last} delivers the punchline."),
    Doom.DAZED: N_("{last} brings out the stars."),
    Doom.CARRIED: N_("{last} offers a one-way trip."),
}


def letter_of(number: int) -> str:
    """A for the first link, and after Z, AA."""
    rounds, letter = divmod(number, len(ascii_uppercase))
    return (letter_of(rounds - 1) if rounds else "") + ascii_uppercase[letter]


def story_sentences(scored: Scored) -> list[str]:
    """In each, a link's letter stands in square brackets after its name."""
    story, clauses = scored.story, list[str]()
    ended_on, told = "", 0
    for number, link in enumerate(story[1:], 1):
        this, other = _named(story, number), _named(story, _latest(story[:number], link))
        first, second = (this, other) if link.on_the_way else (other, this)
        opening, sequel = _SENTENCES[link.how]
        if first == ended_on and told < _LINKS_A_SENTENCE:
            clauses[-1], told = gettext(sequel).format(before=clauses[-1], second=second), told + 1
        else:
            clauses.append(gettext(opening).format(first=first, second=second))
            told = 1
        ended_on = second
    sentences = [gettext("{sentence}.").format(sentence=clause) for clause in clauses]
    last = max((number for number, link in enumerate(story) if link.kind is scored.culprit), default=len(story) - 1)
    return [*sentences, gettext(_ENDINGS[scored.doom]).format(last=_named(story, last))] if story else []


def _latest(before: Chain, link: Link) -> int:
    """The link that this one had to do with, which is not the one just before it if a fan or portal came between."""
    return max((number for number, earlier in enumerate(before) if earlier.kind is link.other), default=len(before) - 1)


def _named(story: Chain, number: int) -> str:
    return f"{gettext(PARTS[story[number].kind].label)} [{letter_of(number)}]"
