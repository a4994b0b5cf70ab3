import functools

import pytest

from tests.steam.fake import FakeSteam, build


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    return functools.cache(functools.partial(build, tmp_path_factory.mktemp("steam")))


@pytest.fixture
def packing():
    return 4


@pytest.fixture
def fake(built, tmp_path, packing):
    steam = FakeSteam(built(packing), tmp_path, packing)
    yield steam
    assert steam.said("MISUSE") == []
