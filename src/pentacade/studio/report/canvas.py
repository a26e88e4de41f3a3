"""matplotlib figures as inline SVG, whose colours are the page's and so follow light and dark."""

import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from io import StringIO
from urllib.parse import quote, unquote
from xml.etree import ElementTree

from matplotlib import style
from matplotlib.figure import Figure

from pentacade.studio.report.words import printable

SERIES_COLOURS = 8
_NAMES = (
    *("ink", "faint", "rule", "card", "floor", "wall", "heat", "alarm", "path"),
    *(f"series-{number}" for number in range(SERIES_COLOURS)),
)
COLOURS = {name: f"#0101{number:02x}" for number, name in enumerate(_NAMES)}
"""Stand-ins to draw with. Each becomes the style sheet's variable of that name."""

_VARIABLES = {colour: f"var(--{name})" for name, colour in COLOURS.items()}
_SVG, _XLINK = "{http://www.w3.org/2000/svg}", "{http://www.w3.org/1999/xlink}"
_SETTINGS = {
    "svg.fonttype": "none",  # The browser sets the text, in whatever alphabet.
    "svg.hashsalt": "pentacade",  # Or ids would differ from run to run.
    "text.parse_math": False,
    "font.size": 9.5,
    "text.color": COLOURS["ink"],
    "axes.facecolor": "none",
    "axes.edgecolor": COLOURS["rule"],
    "axes.labelcolor": COLOURS["faint"],
    "axes.titlesize": 10,
    "axes.titleweight": "bold",
    "axes.titlelocation": "left",
    "axes.axisbelow": True,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "figure.facecolor": "none",
    "grid.color": COLOURS["rule"],
    "grid.linewidth": 0.6,
    "xtick.labelcolor": COLOURS["faint"],
    "ytick.labelcolor": COLOURS["faint"],
    "xtick.major.size": 0,
    "ytick.major.size": 0,
    "lines.solid_capstyle": "round",
}


@contextmanager
def house_style() -> Iterator[None]:
    """For making and saving figures, whatever the user's own matplotlibrc says."""
    with style.context(["default", _SETTINGS]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        yield


def as_tip(text: str) -> str:
    """A shape's URL, which in the page becomes the text that is shown on pointing at it."""
    return quote(printable(text), safe="")


def as_svg(figure: Figure, name: str, description: str) -> str:
    """The name keeps its ids apart from those of the page's other figures."""
    figure.savefig(file := StringIO(), format="svg")
    svg = ElementTree.fromstring(file.getvalue())
    for parent in list(svg.iter()):
        # A style element would apply to the whole page.
        for child in [it for it in parent if it.tag in (f"{_SVG}metadata", f"{_SVG}style")]:
            parent.remove(child)
    tips = {link: unquote(link.get(f"{_XLINK}href", "")) for link in svg.iter(f"{_SVG}a")}
    for element in svg.iter():
        _adapt(element, name)
    for link, tip in tips.items():
        link.tag, link.attrib = "g", {}
        ElementTree.SubElement(link, "title").text = tip
    svg.attrib = {
        "viewBox": svg.attrib["viewBox"],
        "role": "img",
        "aria-label": printable(description),
        "style": f"--width: {svg.attrib['width']}",
    }
    return ElementTree.tostring(svg, encoding="unicode")


def _adapt(element: ElementTree.Element, name: str) -> None:
    element.tag, element.tail = element.tag.removeprefix(_SVG), None
    attributes = element.attrib
    if element.tag != "text":
        element.text = None
    if element.tag == "g":
        attributes.pop("id", None)
    if "id" in attributes:
        attributes["id"] = f"{name}-{attributes['id']}"
    if target := attributes.pop(f"{_XLINK}href", None):
        attributes["href"] = target.replace("#", f"#{name}-")
    if clip := attributes.get("clip-path"):
        attributes["clip-path"] = clip.replace("#", f"#{name}-")
    if outline := attributes.get("d"):
        attributes["d"] = " ".join(re.sub(r"(\.\d\d)\d+", r"\1", outline).split())
    if rules := attributes.get("style"):
        attributes["style"] = re.sub(r"#\w{6}", lambda it: _VARIABLES.get(it[0], it[0]), rules)
