"""The Mods page beside a pretended Steam."""

import shutil
from pathlib import Path

import pytest

from game.core.mods.contents import names_in
from game.core.paths import data_path, shipped_root
from game.core.storage import Storage
from game.shell.app import App
from game.shell.mods.active import ActiveMods
from game.shell.steam.workshop import workshop_sources
from tests.mods.making import RED, folder_of
from tests.steam.test_binding import FIRST_ITEM
from tests.steam.test_link import SteamPlayer

SAMPLES = shipped_root() / "tests/samples/second"


@pytest.fixture
def at_page(stage, home, fake):
    shutil.copytree(SAMPLES / "made/mod", home / "mods/mine")
    client, storage = fake.connect(), Storage(home)
    app = App(stage, storage, mods=ActiveMods(storage, workshop_sources(client)), steam=client)
    app.to_hub()
    app.show_mods()
    player = SteamPlayer(app)
    player.wait(1.2)
    yield player
    app.mods.close(stage)
    assert not (home / "logs").exists()


def publish(player, name="mine"):
    player.press(f"mod-{name}-publish")
    player.press("yes")
    player.wait(2)
    player.press("ok")


def test_a_subscribed_item_is_a_mod_until_it_is_unsubscribed(at_page, fake, tmp_path):
    item = folder_of(tmp_path / "15", {"shaders/bruce/post.frag": RED})
    fake.install(item)
    at_page.wait(1.5)
    assert data_path("shaders/bruce/post.frag").is_relative_to(item)
    assert [name for name in at_page.buttons if name.endswith("-publish")] == ["mod-mine-publish"]
    assert "mod-15-switch" in at_page.buttons
    fake.library.fake_unsubscribe()
    at_page.wait(1.5)
    assert not data_path("shaders/bruce/post.frag").exists()


def test_publishing_asks_first_sends_only_the_mod_and_updates_one_item(at_page, fake, home, monkeypatch):
    (home / "mods/mine/diary.txt").write_text("private")
    at_page.press("mod-mine-publish")
    at_page.press("no")
    assert fake.said("submit") == []
    monkeypatch.setattr("game.shell.steam.workshop.shutil.rmtree", lambda *_, **__: None)
    publish(at_page)
    publish(at_page)
    assert fake.said("submit") == [str(FIRST_ITEM)] * 2
    assert fake.said("title")[0] == "Zoë's negative"
    assert names_in(Path(fake.said("content")[0])) == ["mod.toml", "picture.png", "shaders/post.frag"]


def test_the_stored_item_is_the_one_that_is_updated(at_page, fake, home):
    shutil.copy(SAMPLES / "home/workshop.json", home)
    at_page.app.mods.library.add(SAMPLES / "made/mod")
    at_page.wait(1.2)
    publish(at_page, "mod")
    assert fake.said("submit") == [str(FIRST_ITEM)]
    assert (home / "workshop.json").read_bytes() == (SAMPLES / "home/workshop.json").read_bytes()


def test_a_failed_upload_is_told_and_can_be_tried_again(at_page, fake):
    fake.set(online=False)
    publish(at_page)
    fake.set(online=True)
    publish(at_page)
    assert len(fake.said("submit")) == 1
