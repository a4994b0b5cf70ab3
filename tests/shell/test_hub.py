from game.bridge.play.dare_records import ALL_STICKERS, DareRecordBook
from game.bridge.sim.dares.book import DARES
from game.bridge.sim.dares.dare import Verdict
from game.bruce.play.profiles import Profiles
from game.bruce.sim.scoring.grading import Tally
from game.doomberg.play.puzzles.files import campaign
from game.doomberg.play.puzzles.progress import PuzzleProgress
from tests.bruce.drawn import graded


def tags_on(player, game):
    return [(tag.collection.won, tag.collection.most) for tag in player.buttons[game].tags]


def test_each_box_shows_what_has_been_won_in_its_game_and_nothing_before_that(player):
    storage = player.app.storage
    Profiles(storage).choose(1)
    player.wait(2)
    assert [tags_on(player, game) for game in ("bridge", "doomberg", "bruce")] == [[], [], []]
    over_his_beanie = player.picture().getpixel((1040, 318))

    DareRecordBook(storage).enter(next(iter(DARES.values())), Verdict(1, (), 2), ((0, 0), (9, 9)))
    puzzle = next(iter(campaign().values()))
    PuzzleProgress(storage).add_win(puzzle, puzzle.solution, 100)
    Profiles(storage).record("granny-1", graded(Tally(finds=("teeth", "sock"))))
    Profiles(storage).wear("cork")
    player.app.to_hub()
    player.wait(2)
    assert tags_on(player, "bridge")[0] == (2, ALL_STICKERS)
    assert tags_on(player, "doomberg")[0] == (3, 3 * len(campaign()))
    assert tags_on(player, "bruce") == [(3, 87), (2, 30)]
    assert player.picture().getpixel((1040, 318)) != over_his_beanie
