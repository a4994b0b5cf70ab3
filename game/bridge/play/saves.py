"""All that Doodle Bridge keeps for a player, and what of it belongs to a given page."""

from game.bridge.play.crash_album import CrashAlbum
from game.bridge.play.dare_records import DareRecordBook
from game.bridge.play.drafts import Drafts
from game.bridge.play.drawing import Drawing
from game.bridge.play.records import RecordBook
from game.bridge.sim.dares.dare import Dare
from game.bridge.sim.world import Samples
from game.core.storage import Storage


class Saves:
    def __init__(self, storage: Storage) -> None:
        self.levels = RecordBook(storage)
        self.dares = DareRecordBook(storage)
        self.album = CrashAlbum(storage)
        self.drafts = Drafts(storage)

    def page_of(self, dare: Dare) -> Drawing:
        """The dare with the drawing that was left on it, or else with its best."""
        blank = Drawing.for_dare(dare)
        return Drawing.for_dare(dare, self.drafts.of(dare.name).stroke or self.best_stroke(blank))

    def best_stroke(self, page: Drawing) -> Samples:
        if not page.dare:
            return self.levels.by_rules[page.rules].best_stroke
        best = self.dares.records.best.get(page.dare)
        return best.stroke if best else ()

    def friend(self, page: Drawing) -> Drawing | None:
        return self.drafts.of(page.dare).friend

    def shows_ghost(self, page: Drawing) -> bool:
        return self.levels.ghost_shown or self.friend(page) is not None

    def toggle_ghost(self, page: Drawing) -> None:
        """Hiding the ghost sends a friend's away for good."""
        if self.shows_ghost(page) == self.levels.ghost_shown:
            self.levels.toggle_ghost()
        self.drafts.keep_friend(page.dare, None)
