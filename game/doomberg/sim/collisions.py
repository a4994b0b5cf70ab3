"""Who touched whom, so that only the collisions behind the doom count towards the score's combo."""

Pair = tuple[int, int]


class Collisions:
    def __init__(self) -> None:
        self.touches: set[Pair] = set()
        """Moving parts that touched, however gently. Scenery and the NPC pass nothing on."""
        self.pairs: set[Pair] = set()
        self.throws: list[Pair] = []
        """An explosive, and a body that its blast threw."""
        self.launched: set[int] = set()

    def count(self, culprits: list[int]) -> int:
        """The collisions and throws of every part that touched a culprit, or touched one that did."""
        neighbours: dict[int, list[int]] = {}
        for first, second in sorted(self.touches):
            neighbours.setdefault(first, []).append(second)
            neighbours.setdefault(second, []).append(first)
        members, waiting = set(culprits), list(culprits)
        while waiting:
            found = [part for part in neighbours.get(waiting.pop(), ()) if part not in members]
            members.update(found)
            waiting += found
        return sum(first in members or second in members for first, second in (*self.pairs, *self.throws))

    def state(self) -> object:
        return sorted(self.touches), sorted(self.pairs), self.throws, sorted(self.launched)
