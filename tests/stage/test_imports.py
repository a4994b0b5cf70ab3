"""import-linter keeps the packages in layers. This looks inside them, at imports for type checking too."""

import graphlib

import grimp
import pytest


@pytest.mark.parametrize("package", ["game.stage", "game.lab"])
def test_no_modules_import_each_other_in_a_circle(package):
    graph = grimp.build_graph("game", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.find_descendants(package)}
    assert set(graphlib.TopologicalSorter(imports).static_order()) >= set(imports)
