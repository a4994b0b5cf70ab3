"""Runs Panda3D's `bdist_apps` for the platform named in CUTAWAY_PLATFORM. `make dist` calls it; pip never does."""

import os

from setuptools import setup

from game import __version__
from native.commands import ArchiveCommand, FreezeCommand, freezer_options
from native.platforms import PLATFORMS

platform = PLATFORMS[os.environ["CUTAWAY_PLATFORM"]]

setup(
    name="Cutaway",
    version=__version__,
    packages=[],
    cmdclass={"build_apps": FreezeCommand, "bdist_apps": ArchiveCommand},
    options={
        "build_apps": freezer_options(platform),
        "bdist_apps": {"installers": {platform.tag: list(platform.formats)}},
    },
)
