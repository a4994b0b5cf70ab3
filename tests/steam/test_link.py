"""The whole game beside a pretended Steam."""

import datetime
import shutil

import pytest

from game import catalog
from game.bridge.play.dare_records import DareRecordBook
from game.bridge.sim.dares.book import DARES
from game.bridge.sim.dares.dare import Verdict
from game.bruce.play.campaign import campaign
from game.bruce.play.records import Best, Profile, Survival
from game.bruce.sim.places import Building
from game.core.files import Document
from game.core.paths import set_overlay, shipped_root
from game.core.storage import Storage
from game.shell.app import App
from tests.player import Player
from tests.samples.first_release import HOME

BIG_AIR = "BRIDGE_DARE_BIG_AIR_R2"


class SteamPlayer(Player):
    def wait(self, seconds):
        """Steam is polled after each frame, and these frames are not drawn."""
        for _ in range(max(1, round(seconds * 10))):
            self.stage.skip(min(seconds, 0.1), frame_s=0.1)
            self.app.steam.after_frame()


@pytest.fixture
def start(stage, home, fake):
    def start_game():
        app = App(stage, Storage(home), steam=fake.connect())
        app.to_hub()
        return SteamPlayer(app)

    yield start_game
    assert not (home / "logs").exists()


def fly_for(home, seconds):
    DareRecordBook(Storage(home)).enter(DARES["dare-big-air"], Verdict(seconds, (), 1), ((430, 519), (660, 440)))


def doom_with_one_ball(player):
    design = {"format": "cutaway.design", "version": 2, "rules": 2, "parts": [{"type": "ball", "x": 1100, "y": 100}]}
    player.app.open_document(Document("design", design))
    player.wait(1)
    player.key("enter")
    player.wait(9)
    assert player.app.round.result()["doomed"]


def test_a_new_player_has_earned_nothing_and_has_no_scores(start, fake):
    start().wait(4)
    assert (fake.said("unlock"), fake.said("board"), fake.said("presence")) == ([], [], ["steam_display #hub"])


def test_what_was_earned_in_the_first_release_unlocks_at_the_start(start, fake, home):
    shutil.copytree(HOME, home)
    start().wait(4)
    assert {"BRIDGE_FIRST_CROSSING", "DOOMBERG_VARIETY_SHOW"} <= set(fake.said("unlock"))
    assert fake.said("score") == []  # the boards are for the newest rules


def test_a_doom_unlocks_its_badge_and_goes_on_the_boards(start, fake):
    doom_with_one_ball(start())
    assert "DOOMBERG_MINIMALIST" in fake.said("unlock")
    assert [line.split()[0] for line in fake.said("score")] == ["DOOMBERG_LINKS_R2", "DOOMBERG_SCORE_R2"]
    assert fake.said("presence")[-1] == "steam_display #doomberg"


def test_a_round_under_changed_rules_earns_nothing_then_or_later(start, fake, tmp_path):
    rules = "levels/doomberg/rules/2.toml"
    (tmp_path / "mod" / rules).parent.mkdir(parents=True)
    (tmp_path / "mod" / rules).write_text((shipped_root() / rules).read_text() + "\n# changed\n")
    set_overlay(tmp_path / "mod")
    try:
        doom_with_one_ball(player := start())
        player.app.to_hub()
    finally:
        set_overlay(None)
    start().wait(4)
    assert (fake.said("unlock"), fake.said("score")) == ([], [])


@pytest.mark.parametrize("locked", [False, True])
def test_friends_scores_are_told_and_shown_but_not_under_the_child_lock(start, fake, home, locked):
    fake.add_friend("Zoë", BIG_AIR, 1100)
    player = start()
    player.app.open_game(catalog.GAMES["bridge"])
    player.app.settings.set("child_lock", locked)
    player.wait(4)
    fly_for(home, 0.85)
    player.wait(4)
    assert fake.said("score") == [f"{BIG_AIR} 850"]
    assert player.stage.notices.showing == ("" if locked else "Big air: next to beat is Zoë, with 1.10 s.")
    player.key("escape")
    assert ("scores" in player.buttons) != locked


def test_the_scores_page_lists_friends_in_order_in_the_players_language(start, fake, home, untranslated):
    fake.add_friend("Zed", BIG_AIR, 1100)
    fly_for(home, 0.85)
    player = start()
    for name in ("scores", "board-dare-big-air-r2", "boards-next", "scores-doomberg", "scores-bruce"):
        player.press(name)
    fake.set(online=False)
    player.press("scores-bridge")
    player.wait(1)
    assert untranslated == {"Cutaway", "Zed", "Me"}


def test_the_overlay_pauses(start, fake):
    player = start()
    player.app.open_game(catalog.GAMES["bridge"])
    fake.library.fake_overlay(True)
    player.wait(0.2)
    fake.library.fake_overlay(False)
    player.wait(0.2)
    assert player.stage.paused


@pytest.mark.parametrize("on_a_deck", [False, True])
def test_a_field_opens_steams_keyboard_or_else_ours(start, fake, on_a_deck):
    fake.set(on_a_deck=on_a_deck)
    player = start()
    player.app.ask_to_import()
    player.press("code-keyboard")
    assert (len(fake.said("keyboard")), "key-done" in player.buttons) == (on_a_deck, not on_a_deck)


def test_play_goes_on_when_steam_closes_or_fails(start, fake, home, monkeypatch):
    player = start()
    fake.library.fake_callback(704)
    player.wait(0.2)
    player.app.open_game(catalog.GAMES["bridge"])
    player.key("escape")
    assert "scores" not in player.buttons
    player.key("escape")
    player = start()
    monkeypatch.setattr(player.app.steam.client, "poll", lambda: 1 / 0)
    doom_with_one_ball(player)
    assert "ZeroDivisionError" in (home / "logs/steam.txt").read_text()
    shutil.rmtree(home / "logs")


def test_a_profile_that_has_done_everything_earns_all_of_bruces_and_is_on_each_board():
    awards, shifts, today = catalog.GAMES["bruce"].awards(), campaign(), datetime.date.today()
    bests = dict.fromkeys(shifts.shifts, best := Best(3, 900, "A", dry_boots=True, rules=2))
    days = [today - datetime.timedelta(days=back) for back in range(7)]
    times = [(name, master) for name in shifts.endless_shifts.values() for master in (False, True)]
    everything = Profile(
        shifts=bests,
        master_shifts=bests,
        endless=tuple(Survival(301.5, master=master, shift=name, rules=2) for name, master in times),
        dailies={f"{day} {mode}": best for day in days for mode in ("plumber", "master")},
        finds=tuple(find for building in Building for find in building.finds),
        shifts_with_two=("granny-1",),
    )
    assert [each.name for each in awards.achievements if not each.is_earned((Profile(), everything))] == []
    assert {score.describe(score.best) for score in awards.scores((Profile(), everything))} == {"900", "5:01"}


def test_the_real_program_finds_the_library_and_is_silent_without_the_client(launch, fake, tmp_path, monkeypatch):
    monkeypatch.setenv("CUTAWAY_STEAM_LIBRARY", str(fake.path))
    monkeypatch.setenv("FAKE_STEAM_JOURNAL", str(journal := tmp_path / "journal"))
    for client_is_closed in (True, False):
        with monkeypatch.context() as patch:
            if client_is_closed:
                patch.setenv("FAKE_STEAM_IS_CLOSED", "1")
            program = launch("--size", "320x180")
        program.wait_until(lambda program=program: "settings" in program.buttons, "the hub")
        assert ("scores" in program.buttons) != client_is_closed
        program.close()
        assert "S_API" not in program.errors()
    assert journal.read_text().splitlines() == ["presence steam_display #hub", "shutdown"]
