import pytest
from hypothesis import HealthCheck, settings

settings.register_profile("cutaway", deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
settings.load_profile("cutaway")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test gets an empty player's folder."""
    monkeypatch.setenv("CUTAWAY_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
