"""Our side of Steamworks, against a C library of ours, in both of Steam's packings."""

import subprocess

import pytest

from game.core.awards import Score
from game.steam import language
from game.steam.achievements import Achievements
from game.steam.client import connect
from game.steam.leaderboards import Entry, Leaderboards
from game.steam.workshop import Upload, installed_items

FIRST_ITEM = 15_000_000_001


@pytest.fixture(params=[4, 8])
def packing(request):
    return request.param


@pytest.fixture
def client(fake):
    return fake.connect()


def settle(client):
    for _ in range(20):
        client.poll()


def test_without_the_client_or_a_fit_library_there_is_no_connection_and_no_word(fake, tmp_path, capfd):
    fake.set(client_running=False)
    (tmp_path / "damaged.so").write_text("not a library")
    subprocess.run(["cc", "-shared", "-xc", "-o", tmp_path / "old.so", "-"], input=b"int SteamAPI_Init;", check=True)
    assert fake.connect() is None
    assert [connect(tmp_path / name) for name in ("missing.so", "damaged.so", "old.so")] == [None] * 3
    assert tuple(capfd.readouterr()) == ("", "")


@pytest.mark.parametrize(("name", "code"), [(b"brazilian", "pt-BR"), (b"schinese", "zh-Hans"), (b"thai", None)])
def test_steams_language_is_given_as_our_code(fake, client, monkeypatch, name, code):
    monkeypatch.setattr(language, "steam", lambda: client)
    fake.set(language=name)
    assert language.steam_language() == code


def test_an_achievement_unlocks_once_and_later_if_steam_was_not_ready(fake, client):
    achievements = Achievements(client)
    fake.set(online=False)
    achievements.unlock(["A"])
    assert fake.said("unlock") == []
    fake.set(online=True)
    achievements.unlock(["A"])
    achievements.unlock(["A", "B"])
    achievements.unlock(["A", "B"])
    assert (fake.said("unlock"), len(fake.said("store"))) == (["A", "B"], 2)


def test_a_score_is_sent_only_when_better_and_stands_among_friends(fake, client):
    fake.add_friend("Zoë\n{x}", "INK", 300)
    fake.add_friend("橋", "INK", 500)
    heard = []
    for best in (400, 400, 450):
        Leaderboards(client).send("INK", Score("ink", "", best, lowest_wins=True), heard.append)
        settle(client)
    assert (fake.said("board")[0], fake.said("score")) == ("INK 1 1", ["INK 400"])
    assert heard == [[Entry("Zoë{x}", 300, False), Entry("Me", 400, True), Entry("橋", 500, False)]] * 3


def test_scores_that_failed_offline_are_sent_at_the_next_try(fake, client):
    boards, heard = Leaderboards(client), []
    for online in (False, True, True):
        fake.set(online=online)
        for name in "AB":
            boards.send(name, Score(name, "", 9000, in_milliseconds=True), heard.append)
        settle(client)
    assert heard == [None, None, *[[Entry("Me", 9000, True)]] * 2]
    assert (fake.said("board")[0], fake.said("score")) == ("A 2 3", ["A 9000", "B 9000"])


def test_only_installed_items_have_folders(fake, client, tmp_path):
    assert installed_items(client) == {}
    fake.install(tmp_path / "Zoë's")
    assert installed_items(client) == {5_000_000_000: tmp_path / "Zoë's"}


@pytest.mark.parametrize(("known", "submits"), [(0, [FIRST_ITEM]), (77, [77]), (66, [66, FIRST_ITEM])])
def test_publishing_updates_its_item_or_makes_one(fake, client, tmp_path, known, submits):
    fake.set(deleted_item=66, needs_agreement=True)
    made, results = [], []
    upload = Upload(client, known, "橋" * 60, tmp_path, tmp_path / "p.png")
    upload.start(made.append, results.append)
    assert upload.share == (0.25 if known else 0)
    settle(client)
    assert (results, upload.item, upload.needs_agreement) == ([1], submits[-1], True)
    assert (fake.said("submit"), made) == (list(map(str, submits)), [FIRST_ITEM] * (known != 77))
    assert (fake.said("title")[0], fake.said("content")[0]) == ("橋" * 42, str(tmp_path))


@pytest.mark.parametrize(("trouble", "result"), [({"online": False}, 0), ({"submit_result": 25}, 25)])
def test_publishing_ends_with_steams_reason(fake, client, tmp_path, trouble, result):
    fake.set(**trouble)
    results = []
    Upload(client, 0, "Mod", tmp_path, None).start(print, results.append)
    settle(client)
    assert results == [result]


def test_unknown_callbacks_pass_and_steams_closing_ends_the_connection(fake, client):
    seen = []
    client.on("GameOverlayActivated_t", lambda overlay: seen.append((overlay.active, overlay.app)))
    fake.library.fake_callback(12345)
    fake.library.fake_overlay(True)
    fake.library.fake_callback(704)
    client.poll()
    client.close()
    assert (seen, client.running, len(fake.said("shutdown"))) == ([(1, 480)], False, 1)
