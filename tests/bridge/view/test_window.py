from tests.bridge.rides import ARCH

SIZES = [(1280, 720), (1280, 800), (800, 600), (720, 1280), (2560, 1080)]


def is_ink(program, x, y):
    red, green, blue = program.picture().getpixel(program.to_window(x, y))
    return green > red + 50 and green > blue + 40


def test_a_pointer_alone_goes_from_the_hub_to_a_win(launch):
    program = launch("--speed", 3)
    program.press("bridge")
    program.wait_until(lambda: "drive" in program.buttons, "Doodle Bridge")
    program.wait_until(lambda: program.picture().getpixel(program.to_window(640, 300))[0] > 200, "the paper")
    program.drag(ARCH, pause_s=0.15)
    program.press("drive")
    assert program.wait_for("round")["outcome"] == "won"
    program.press("next")
    program.wait_until(lambda: "drive" in program.buttons, "the next level")


def test_ink_lands_under_the_pointer_at_every_size_within_one_stroke(launch):
    program = launch("bridge", "--size", "1280x720")
    program.wait_until(lambda: "drive" in program.buttons, "Doodle Bridge")
    program.move(360, 200)
    program.xdotool("sleep", 0.3, "mousedown", 1, "sleep", 0.3)
    for place, size in enumerate(SIZES):
        if size != program.size:
            program.resize(*size)
        x, y = 480 + 130 * place, 200 + 60 * place
        for step in (60, 30, 0):
            program.move(x - step, y)
            program.xdotool("sleep", 0.1)
        # Just behind the nib, which hides the very end.
        program.wait_until(lambda x=x, y=y: is_ink(program, x - 4, y), f"ink at {size}")
        assert not is_ink(program, x + 16, y + 8)
    program.xdotool("mouseup", 1)
    assert is_ink(program, 370, 200)


def test_a_stroke_made_between_two_frames_is_inked_from_its_start_and_round_its_bends(launch):
    program = launch("bridge", "--size", "1280x720", "--fps", 10)
    program.wait_until(lambda: "drive" in program.buttons, "Doodle Bridge")
    bends = [(x, 300 + (x - 600) ** 2 // 400) for x in range(400, 801, 20)]
    first, *rest, away, outside = (
        ("mousemove", "--window", program.window, *at) for at in (*bends, (1000, 200), (1400, 200))
    )
    program.xdotool(*first, "mousedown", 1, *(word for move in rest for word in move), "mouseup", 1, *away, *outside)
    program.wait_until(lambda: all(is_ink(program, *at) for at in bends[1:-1]), "the whole arch")
    assert not is_ink(program, 900, 300)


def test_a_quick_stroke_over_several_frames_does_not_run_ahead_and_double_back(launch):
    program = launch("bridge", "--size", "1280x720", "--fps", 10)
    program.wait_until(lambda: "drive" in program.buttons, "Doodle Bridge")
    zigzag = [(400 + 40 * step, 220 + 120 * (step % 2)) for step in range(9)]
    first, *rest = (("mousemove", "--window", program.window, *at, "sleep", 0.04) for at in zigzag)
    program.xdotool(*first, "mousedown", 1, *(word for move in rest for word in move), "mouseup", 1)
    program.move(1000, 400)
    program.wait_until(lambda: is_ink(program, 700, 280), "the last leg")
    between_the_legs = [(x, 280 - (y - 280) * thirds // 3) for x, y in zigzag[1:-1] for thirds in (0, 2)]
    assert not any(is_ink(program, *at) for at in between_the_legs)
