"""Pictures as textures. v runs down the picture, as y runs down the page."""

import io
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from panda3d.core import SamplerState, Texture
from PIL import Image, ImageOps

from game.core.errors import FileError

LARGEST_SIDE_PX = 16_384
MOST_PIXELS = LARGEST_SIDE_PX * LARGEST_SIDE_PX // 2
_BAND_PX = 512
"""Pillow makes two copies of what it turns into bytes. Thinner bands would each wait for the interpreter's lock."""
_SHARPER = -0.6
"""A bias towards the larger mipmap. In the sampler it is free; in a shader, llvmpipe pays a quarter more for it."""

warnings.simplefilter("ignore", Image.DecompressionBombWarning)  # we state a limit of our own


def open_picture(path: Path, content: bytes | None = None) -> Image.Image:
    """A PNG or JPEG, upright and with 8 bits a channel. `content` is for one that lies inside the file at `path`."""
    too_large = FileError(path, f"a picture may be {LARGEST_SIDE_PX:,} pixels a side, and {MOST_PIXELS:,} in all")
    try:
        with Image.open(path if content is None else io.BytesIO(content)) as picture:
            if max(picture.size) > LARGEST_SIDE_PX or picture.width * picture.height > MOST_PIXELS:
                raise too_large
            picture.load()
            ImageOps.exif_transpose(picture, in_place=True)
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError) as error:
        raise FileError(path, getattr(error, "strerror", None) or "not a whole PNG or JPEG picture") from None
    if picture.mode.startswith("I"):  # 16 bits of grey, which Pillow would clip to white
        return Image.fromarray((np.asarray(picture) >> 8).astype(np.uint8)).convert("RGB")
    return picture


def use_mipmaps(texture: Texture, bias: float = _SHARPER) -> None:
    sampler = SamplerState(texture.default_sampler)
    sampler.minfilter, sampler.lod_bias = SamplerState.FT_linear_mipmap_nearest, bias
    texture.default_sampler = sampler
    texture.set_keep_ram_image(False)  # once the driver has its own copy


def with_alpha(picture: Image.Image) -> Image.Image:
    return picture if picture.mode == "RGBA" else picture.convert("RGBA")


def premultiplied(picture: Image.Image) -> Image.Image:
    return picture if picture.mode == "RGBa" else with_alpha(picture).convert("RGBa")


def fill_texture(texture: Texture, picture: Image.Image) -> None:
    """With a picture of four channels, and its mipmaps."""
    texture.setup_2d_texture(picture.width, picture.height, Texture.T_unsigned_byte, Texture.F_rgba8)
    for level, smaller in enumerate(_mipmaps(picture)):
        pixels: Any = texture.make_ram_mipmap_image(level)
        width, height = smaller.size
        for top in range(0, height, _BAND_PX):
            bottom = min(top + _BAND_PX, height)
            band = smaller if height <= _BAND_PX else smaller.crop((0, top, width, bottom))
            memoryview(pixels)[4 * width * top : 4 * width * bottom] = band.tobytes("raw", f"BGR{picture.mode[-1]}")


def _mipmaps(picture: Image.Image) -> Iterator[Image.Image]:
    """Panda3D would make them as it first draws, on the thread that the player is waiting for."""
    yield picture
    while max(picture.size) > 1:
        across, down = (min(side, 2) for side in picture.size)
        picture = picture.reduce(
            (across, down), (0, 0, picture.width // across * across, picture.height // down * down)
        )
        yield picture


def texture_of(picture: Image.Image) -> Texture:
    """A grey picture stays one channel; any other is premultiplied and gets mipmaps."""
    texture = Texture("picture")
    if picture.mode == "L":
        texture.setup_2d_texture(picture.width, picture.height, Texture.T_unsigned_byte, Texture.F_red)
        texture.set_ram_image(picture.tobytes())
        texture.set_minfilter(SamplerState.FT_linear)
        texture.set_keep_ram_image(False)
    else:
        fill_texture(texture, premultiplied(picture))
        use_mipmaps(texture)
    texture.set_wrap_u(SamplerState.WM_clamp)
    texture.set_wrap_v(SamplerState.WM_clamp)
    return texture
