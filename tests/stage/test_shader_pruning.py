"""An edit counts as changing a shader unless it surely cannot."""

import pytest

from game.stage.shaders.pruning import pruned

SHADER = """#version 150
#define DIM(x) by_macro(x)
out vec4 o_colour;
float unused(float x) { if (x > 0.0) { return 11.0; } return x; }
float by_unused(float x) { return 12.0; }
float also_unused() { return by_unused(13.0); }
float deep(float x) { return 21.0; }
float deep(vec2 x) { return 22.0; }
float by_macro(float x) { return 23.0; }
float near(float x)
{
    return deep(x) * 24.0;
}
float guarded() {
#define GAIN 25.0
    return 0.0;
}
const float LEVEL = 26.0;
void main() { o_colour = vec4(near(DIM(27.0)) * GAIN); }
"""


@pytest.mark.parametrize("number", range(11, 14))
def test_an_edit_to_a_helper_that_nothing_calls_changes_nothing(number):
    assert pruned(SHADER.replace(f"{number}.0", "0.5\n\n")) == pruned(SHADER)


@pytest.mark.parametrize("number", range(21, 28))
def test_an_edit_to_anything_that_main_may_reach_counts(number):
    assert pruned(SHADER.replace(f"{number}.0", "0.5")) != pruned(SHADER)


def test_nothing_is_left_out_where_a_macro_builds_names():
    pasting = SHADER.replace("by_macro(x)", "un ## used(x)")
    assert "11.0" in pruned(pasting)


def test_half_a_file_is_kept_as_it_is():
    assert pruned("void main() { if (true) {") == "void main() { if (true) {"
