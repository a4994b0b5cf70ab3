"""Who touched whom, so that only the chain reaction behind the doom is scored."""

Pair = tuple[int, int]


class Chain:
    def __init__(self) -> None:
        self.links: set[Pair] = set()
        """Moving parts that touched, however gently. Scenery and the NPC pass no link on."""
        self.collisions: set[Pair] = set()
        self.throws: list[Pair] = []
        """An explosive, and a body that its blast threw."""
        self.launched: set[int] = set()

    def length(self, culprit: int) -> int:
        """The collisions and throws of every part that is linked to `culprit`."""
        neighbours: dict[int, list[int]] = {}
        for first, second in sorted(self.links):
            neighbours.setdefault(first, []).append(second)
            neighbours.setdefault(second, []).append(first)
        members, waiting = {culprit}, [culprit]
        while waiting:
            found = [part for part in neighbours.get(waiting.pop(), ()) if part not in members]
            members.update(found)
            waiting += found
        return sum(first in members or second in members for first, second in (*self.collisions, *self.throws))

    def state(self) -> object:
        return sorted(self.links), sorted(self.collisions), self.throws, sorted(self.launched)
