"""What the freezer cannot work out by following imports."""

from native import CHECKOUT

# Imported by name, or from C. Without them the build succeeds and the program fails.
_HIDDEN = ("numpy._core._exceptions", "pymunk._pickle", "_cffi_backend", "mapbox_earcut._core")
_FOR_UNFROZEN_CODE = ("uuid", "subprocess", "ctypes")
_PICTURE_FORMATS = ("Png", "Jpeg", "Gif", "Bmp", "Ico", "Tga")

UNUSED = (
    *("tkinter", "_tkinter", "ssl", "_ssl", "_hashlib", "readline", "curses", "_curses", "_sqlite3", "_uuid"),
    *("unittest", "doctest", "pdb", "pydoc", "pydoc_data", "distutils", "setuptools", "lib2to3", "test"),
    *("panda3d.bullet", "panda3d.ode", "panda3d.egg", "panda3d.vision", "panda3d.ai", "panda3d.rocket"),
    *("numpy.testing", "numpy.f2py", "numpy.distutils"),
    *("PIL._avif", "PIL._webp", "PIL._imagingcms", "PIL._imagingtk"),
)


def needed() -> list[str]:
    """Every module of ours, since the catalog imports games by name, and the libraries' hidden ones."""
    files = sorted(path.relative_to(CHECKOUT) for path in (CHECKOUT / "game").rglob("*.py"))
    ours = [".".join(file.with_suffix("").parts).removesuffix(".__init__") for file in files if file.stem != "__main__"]
    return [*ours, *_HIDDEN, *_FOR_UNFROZEN_CODE, *(f"PIL.{name}ImagePlugin" for name in _PICTURE_FORMATS)]
