"""Every kind has its row and its assets, layouts hold any number of them, and every word is translated."""

import pytest

from game import catalog
from game.bruce.play.campaign import shipped_board
from game.bruce.sim.commands import Tool
from game.bruce.sim.fluids.kinds import Fluid
from game.bruce.sim.places import Building, Fixture, RoomKind, TenantKind
from game.bruce.view.building.rooms import ROOM_LOOKS
from game.bruce.view.building.site import site_of
from game.bruce.view.hud.toolbelt import Pouches
from game.bruce.view.looks.buildings import BUILDING_LOOKS
from game.bruce.view.looks.fluids import FLUID_LOOKS
from game.bruce.view.looks.tenants import TEMPERS
from game.bruce.view.looks.tools import TOOL_LOOKS
from game.bruce.view.looks.toys import ROOM_TOYS
from game.bruce.view.plan import Plan
from game.core.paths import data_path
from game.stage.geometry import PAGE


def test_every_kind_has_its_row_and_all_its_assets(stage):
    sprites = []
    for fluid in Fluid:
        loose = FLUID_LOOKS[fluid].loose
        sprites += map(loose.sprite, loose.shapes)
    for tool in Tool:
        look = TOOL_LOOKS[tool]
        sprites += look.picture, look.pocket, look.badge
        assert stage.context.models[look.model]
        assert data_path(f"assets/sounds/{look.pick_up_sound}.ogg").exists()
    for building in Building:
        look = BUILDING_LOOKS[building]
        toys = (*look.toys, *(toy for toys in ROOM_TOYS.values() for toy in toys if not look.toys))
        sprites += look.on_map, f"{look.sheet}/lamp", *filter(None, [look.wall])
        sprites += [name for toy in toys for name in (f"{look.sheet}/{toy.name}", f"bruce-moments/{toy.throws}")]
        sprites += [look.cast[who].sprite(temper) for who in TenantKind for temper in TEMPERS]
        sprites += [look.fixtures[fixture].sprite for fixture in Fixture]
        sounds = [thing.sound for thing in (*toys, *look.fixtures.values())] + [one.laugh for one in look.cast.values()]
        assert all(data_path(f"assets/sounds/pokes/{sound}.ogg").exists() for sound in sounds)
    assert set(ROOM_LOOKS) == set(ROOM_TOYS) == set(RoomKind)
    assert all(stage.context.sprites[name] for name in sprites)


def test_only_an_attic_with_its_storey_to_itself_is_a_loft_and_the_lights_hang_inside_it(stage):
    lofty, full = (site_of(Plan(shipped_board(f"dollhouse-{n}")), stage.context.sprites) for n in (1, 5))
    assert full.loft is None and full.under_the_eaves == full.plan.room
    assert all(lofty.loft.left < x < lofty.loft.right for x in (lofty.lamp_x, lofty.beacon_x))


@pytest.mark.parametrize("count", [1, 3, 4, 7])
def test_the_belt_holds_any_number_of_tools(count):
    pouches = Pouches(range(count))
    for tool, (x, y) in pouches.places.items():
        assert [pouches.tool_at(x, y + side * 80 * pouches.scale) for side in (-1, 1)] == [tool, tool]
        assert PAGE.holds(x, y + 80 * pouches.scale)


def test_every_screen_is_translated(player, untranslated):
    player.stage.context.subtitles = True
    player.app.open_game(catalog.GAMES["bruce"])
    untranslated.clear()
    player.wait(0.6)
    for name in ("mode-plumber", "van", "find-duck", "map"):
        player.press(name)
    player.press("granny-1")
    player.screen.shift.speech.cheer(2)
    player.wait(1)
    player.screen.round.run()
    player.wait(6)
    player.press("next")
    player.wait(1)
    assert not untranslated
