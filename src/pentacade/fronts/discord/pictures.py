"""Pixel art as a PNG, since an embed can show nothing else."""

from io import BytesIO

from PIL import Image, ImageColor

from pentacade.engine.packs.look import TRANSPARENT, Art

_WIDTH = 240
"""Pixels. Discord would blur a picture that it had to enlarge."""


def png(art: Art) -> BytesIO:
    rows, inks = art.rows, {TRANSPARENT: "#00000000", **art.inks}
    image = Image.new("RGBA", (len(rows[0]), len(rows)))
    image.putdata([ImageColor.getcolor(inks[pixel], "RGBA") for row in rows for pixel in row])
    scale = max(1, _WIDTH // max(image.size))
    image = image.resize((image.width * scale, image.height * scale), Image.Resampling.NEAREST)
    image.save(file := BytesIO(), "PNG")
    file.seek(0)
    return file
