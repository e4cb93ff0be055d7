"""Portraits: scaled down on the way in, and kept inside the roster as base64."""

import base64
import contextlib
import io
import warnings
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from fearless_builder.core.language import Language, spoken
from fearless_builder.core.words import marked, tr
from fearless_builder.storage.disk import read_bytes, refusal

if TYPE_CHECKING:
    from PIL.Image import Image

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".tif", ".tiff")
SCALED_SIDE = 600
MOST_PIXELS_IN_A_PICTURE = 80_000_000
MOST_PIXELS_IN_A_ROSTER = 1_000_000


def import_portrait(path: Path) -> str:
    """A picture file as a portrait: upright, small, on white, and without a camera's metadata."""
    from PIL import Image

    try:
        formats = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")
        picture = _in_colour(_upright(_opened(read_bytes(path), formats, MOST_PIXELS_IN_A_PICTURE)))
    except ValueError as error:
        raise refusal(path.name, str(error)) from None
    picture.thumbnail((SCALED_SIDE, SCALED_SIDE))
    paper = Image.new("RGB", picture.size, "white")
    paper.paste(picture, mask=picture)
    content = io.BytesIO()
    paper.save(content, "JPEG", quality=85)
    return base64.b64encode(content.getvalue()).decode()


def portrait_fault(portrait: str) -> str | None:
    """Why a portrait found in a file cannot be used."""
    return _fault_in(spoken(), portrait)


@lru_cache(maxsize=256)
def _fault_in(_language: Language, portrait: str) -> str | None:
    try:
        content = base64.b64decode("".join(portrait.split()), validate=True)
    except ValueError:
        return tr("this is not a picture in base64. Remove it, and choose the picture in the app.")
    try:
        _opened(content, ("PNG", "JPEG"), MOST_PIXELS_IN_A_ROSTER)
    except ValueError as error:
        return str(error)
    return None


def _upright(picture: "Image") -> "Image":
    from PIL import ImageOps

    # Damaged metadata, for which Pillow raises many kinds of error, is no reason to refuse a sound picture.
    with contextlib.suppress(Exception), warnings.catch_warnings(action="ignore"):
        ImageOps.exif_transpose(picture, in_place=True)
    return picture


def _in_colour(picture: "Image") -> "Image":
    if picture.mode.startswith("I"):  # Sixteen bits of grey would be clipped to white.
        picture = picture.convert("I").point(lambda grey: grey / 256).convert("L")
    try:
        return picture.convert("RGBA")
    except ValueError:
        cause = tr("its colours ({mode}) cannot be read. Save it as PNG or JPEG.", mode=picture.mode)
        raise ValueError(cause) from None


def _opened(content: bytes, formats: tuple[str, ...], most_pixels: int) -> "Image":
    from PIL import Image

    try:
        with warnings.catch_warnings(action="ignore"):
            picture = Image.open(io.BytesIO(content), formats=formats)
            fits = picture.width * picture.height <= most_pixels
            if fits:
                picture.draft("RGB", (2 * SCALED_SIDE, 2 * SCALED_SIDE))
                picture.load()
    except Image.DecompressionBombError:
        fits = False
    except Exception:  # Pillow's decoders raise many kinds of error for a damaged picture.
        raise ValueError(tr("this is not a readable picture ({formats}).", formats=", ".join(formats))) from None
    if not fits:
        cause = marked("the picture has more than {most} million pixels, which is the limit.")
        raise ValueError(tr(cause, most=most_pixels // 1_000_000))
    return picture
