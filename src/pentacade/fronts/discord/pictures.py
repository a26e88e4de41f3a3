"""Pixel art as a PNG, since an embed can show nothing else."""

from io import BytesIO

from PIL import Image

from pentacade.engine.packs.look import TRANSPARENT, Art

_WIDTH = 240
"""Pixels. Discord would blur a picture that it had to enlarge."""


def png(art: Art) -> BytesIO:
    rows, inks = art.rows, {TRANSPARENT: "#00000000", **art.inks}
    colours = {pixel: bytes.fromhex(f"{ink[1:]}ff"[:8]) for pixel, ink in inks.items()}
    pixels = b"".join(colours[pixel] for row in rows for pixel in row)
    image = Image.frombytes("RGBA", (len(rows[0]), len(rows)), pixels)
    scale = max(1, _WIDTH // max(image.size))
    image = image.resize((image.width * scale, image.height * scale), Image.Resampling.NEAREST)
    image.save(file := BytesIO(), "PNG")
    file.seek(0)
    return file
