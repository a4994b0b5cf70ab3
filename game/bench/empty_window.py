"""The least that a Panda3D program can do: open a window and draw once. The baseline for launch times."""

import os
import sys


def has_display() -> bool:
    return sys.platform in ("win32", "darwin") or bool(os.environ.get("DISPLAY"))


def main() -> None:
    from direct.showbase.ShowBase import ShowBase
    from panda3d.core import load_prc_file_data

    output = "load-display pandagl" if has_display() else "load-display p3headlessgl\nwindow-type offscreen"
    quiet = "audio-library-name null\nprint-pipe-types false\nnotify-level error"
    load_prc_file_data("", f"gl-version 3 2\nwin-size 1280 720\n{quiet}\n{output}")
    ShowBase().task_mgr.step()
    print("drawn", flush=True)


if __name__ == "__main__":
    main()
