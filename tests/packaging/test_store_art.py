import csv

import vdf
from PIL import Image, ImageStat

from game import catalog
from game.core.awards import api_name
from steam.store_art import write_achievements, write_posters
from steam.texts import write_texts

PUBLISHED_IDS = {
    "DOOMBERG_MINIMALIST",
    "DOOMBERG_RUBE_GOLDBERG_MASTER",
    "DOOMBERG_PRECISION_ENGINEER",
    "DOOMBERG_DOMINO_EFFECT",
    "DOOMBERG_NO_DIRECT_HIT",
    "DOOMBERG_VARIETY_SHOW",
    "DOOMBERG_PERFECT_SCORE",
    "DOOMBERG_SECRET",
    "BRUCE_DRY_BOOTS",
}
IDS = [api_name(game.name, each.name) for game in catalog.GAMES.values() for each in game.awards().achievements]


def test_achievement_ids_never_change():
    assert set(IDS) >= PUBLISHED_IDS
    assert len(set(IDS)) == len(IDS)


def test_steam_gets_the_words_of_each_achievement_and_of_rich_presence(tmp_path):
    write_texts(tmp_path)
    rows = csv.DictReader((tmp_path / "achievement-texts.csv").read_text().splitlines())
    assert [row["API Name"] for row in rows if row["Language"] == "english" and row["Description"]] == IDS
    tokens = vdf.loads((tmp_path / "rich-presence/english.vdf").read_text())["lang"]["Tokens"]
    assert (tokens["#hub"], tokens["#bruce"]) == ("Choosing a game", "Bruce the Plumber")


def test_each_achievement_has_an_icon_of_its_own_and_a_grey_one(stage, tmp_path):
    write_achievements(stage, tmp_path)
    rows = list(csv.DictReader((tmp_path / "achievements.csv").read_text().splitlines()))
    assert [row["API Name"] for row in rows] == IDS
    assert len({(tmp_path / row["Achieved Icon"]).read_bytes() for row in rows}) == len(rows)
    for row in rows:
        with Image.open(tmp_path / row["Unachieved Icon"]) as icon:
            assert icon.size == (256, 256)
            assert icon.convert("HSV").getchannel("S").getextrema() == (0, 0)


def test_the_store_pictures_have_steams_sizes_and_the_logo_has_a_clear_background(stage, tmp_path):
    write_posters(stage, tmp_path)
    pictures = {path.stem: Image.open(path).copy() for path in tmp_path.glob("*.[pj]*g")}
    assert {name: picture.size for name, picture in pictures.items()} == {
        "header-capsule": (920, 430),
        "small-capsule": (462, 174),
        "main-capsule": (1232, 706),
        "vertical-capsule": (748, 896),
        "library-capsule": (600, 900),
        "library-hero": (3840, 1240),
        "library-logo": (1280, 720),
        "app-icon": (184, 184),
    }
    assert all(ImageStat.Stat(picture.convert("L")).stddev[0] > 30 for picture in pictures.values())
    alpha = pictures["library-logo"].getchannel("A")
    assert alpha.getextrema() == (0, 255)
    left, top, right, bottom = alpha.getbbox()
    assert 0 < left < right < 1280 and 0 < top < bottom < 720
