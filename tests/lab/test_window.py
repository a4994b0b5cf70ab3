"""The real lab in a real window, with the files edited under it."""

from game.lab.starter import fill
from tests.artist import differ, line_of

GAME, ON_THE_NOTE = (0, 0, 640, 360), (320, 320)
"""In a window of 800x405."""
MAGENTA = "o_colour = vec4(1, 0, 1, 1) * o_colour.a;\n}\n"


def test_each_named_effect_is_edited_broken_and_mended_in_the_running_game(launch, tmp_path):
    fill(tmp_path)
    program = launch("lab", "bruce-chaos", "--data", tmp_path, "--size", "800x405", "--fps", 20)
    program.wait_for("lab", name="bruce-chaos")
    program.wait_until(lambda: "effect-water" in program.buttons, "the panel")

    def game():
        return program.picture().crop(GAME)

    def until(shows, what):
        program.wait_until(lambda: shows(game()), what)
        return game()

    first = until(lambda picture: len(picture.getcolors(1 << 24)) > 1000, "the basement")
    for effect in ("paper", "pencil", "shimmer", "water"):
        file = tmp_path / "shaders" / f"{effect}.frag"
        ours = file.read_text()
        edited = ours.rstrip().removesuffix("}") + MAGENTA
        file.write_text(edited)
        changed = until(lambda picture: differ(picture, first), f"{effect} change")

        broken = edited.replace("void main() {", "void main() {\n    nope;")
        file.write_text(broken)
        fault = program.wait_for("fault")
        assert (fault["file"], fault["place"]) == (str(file), line_of(broken, "nope"))
        assert f"{file}: {fault['place']}: " in program.errors()
        until(lambda picture, changed=changed: differ(picture, changed), "the note")
        program.xdotool("mousemove", "--window", program.window, *ON_THE_NOTE, "sleep", 0.1, "click", 1)
        until(lambda picture, changed=changed: not differ(picture, changed), "the last good picture under the note")

        file.write_text(ours)
        until(lambda picture: not differ(picture, first), f"{effect} mended")


def test_live_reloads_during_ordinary_play(launch, tmp_path):
    fill(tmp_path)
    program = launch("bridge", "--live", "--data", tmp_path, "--size", "480x270", "--fps", 20)
    program.wait_for("screen", name="bridge")
    file = tmp_path / "shaders" / "paper.frag"
    file.write_text(file.read_text().rstrip().removesuffix("}") + MAGENTA)
    program.wait_for("reloaded", file="shaders/paper.frag", ok=True)
    program.wait_until(lambda: program.picture().getpixel((200, 90))[1] == 0, "magenta paper")
