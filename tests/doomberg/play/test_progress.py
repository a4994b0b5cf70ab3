from game.core.storage import Storage
from game.doomberg.play.examples import examples
from game.doomberg.play.progress import Progress
from game.doomberg.sim.events import Scored
from tests.doomberg.machines import Run, design


def play(contraption):
    return Progress(Storage()).add(contraption, Run(contraption).all(Scored)[0])


def badges(contraption):
    return {badge.id for badge in play(contraption).badges}


def test_a_badge_is_won_once_and_kept():
    assert badges(design(("domino", 1100, 200))) == {"minimalist", "precision-engineer", "domino-effect"}
    assert badges(design(("ball", 1100, 200))) == set()
    assert len(Progress(Storage()).record().badges) == 3


def test_only_a_launched_part_is_no_direct_hit():
    assert "no-direct-hit" not in badges(examples()["ramp-roll"].design)
    assert "no-direct-hit" in badges(examples()["seesaw-launch"].design)


def test_a_long_chain_of_many_kinds_wins_the_other_three():
    assert badges(examples()["grand-finale"].design) >= {"rube-goldberg-master", "variety-show", "perfect-score"}


def test_best_scores_are_ranked_with_one_line_a_machine():
    slow, quick = design(("ball", 1100, 30)), design(("ball", 1100, 300))
    assert [play(machine).new_best for machine in (slow, quick, quick)] == [False, True, False]
    assert [best.design for best in Progress(Storage()).record().bests] == [quick, slow]


def test_the_secret_takes_a_doom_in_under_half_a_second():
    play(design(("ball", 1100, 300)))
    assert not Progress(Storage()).record().found_secret
    play(design(("ball", 1100, 400)))
    assert Progress(Storage()).record().found_secret
