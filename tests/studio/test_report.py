"""`simulate --report`: one page, which needs nothing else and shows a pack's text as text."""

import sys
from html.parser import HTMLParser

import pytest
from msgspec.structs import replace

from pentacade import games
from pentacade.engine.errors import Failure
from pentacade.engine.reports import (
    Area,
    Bars,
    Cell,
    Chart,
    Claim,
    Estimate,
    Experiment,
    Histogram,
    Lines,
    Maps,
    Matrix,
    Panel,
    Place,
    Report,
    Series,
)
from pentacade.games.turkey.bots import simulation as turkey
from pentacade.studio import new, simulate
from pentacade.studio.report import saving
from pentacade.studio.report.page import as_html

MARKUP = '"><img>$\\x$[red]{0}%41&lt;루🐎'
HOSTILE = f"{MARKUP}\x1b[2J"


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.texts = [], [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes += attributes

    def handle_data(self, text):
        self.texts.append((self.tags and self.tags[-1], text))

    def values(self, *names):
        return [value for name, value in self.attributes if name in names]


def drawn(report, title="Title"):
    return as_html(report, title, [1], lambda *news: None)


def every_plot(text):
    values = [Estimate(2, 1, 3), None]
    series = [Series(text, values), Series("Other", values)]
    place = Place(text, (0, 0), 5, 1, "boss")
    plots = [
        Bars(text, [text, text], [Panel(text, series)]),
        Lines(text, [Panel(text, series, along=[0, 1])]),
        Histogram(text, [Panel(text, series, along=[0, 1, 2])]),
        Matrix(text, [text], [(text, [Cell(text, 1, text)])]),
        Maps([Area(text, text, [place], links=[])], text, text, text),
    ]
    charts = [Chart(text, plot, text, text) for plot in plots]
    return Report(text, [{text: text}], [Claim(text, holds=False)], text, charts)


@pytest.fixture(scope="module")
def hostile_page():
    return drawn(every_plot(HOSTILE), HOSTILE)


def test_a_packs_text_stays_text_in_every_kind_of_plot(hostile_page):
    page = Page(hostile_page)
    assert "img" not in page.tags
    assert "\x1b" not in hostile_page
    holders = [tag for tag, text in page.texts if MARKUP in text]
    assert {"h1", "h2", "h3", "span", "figcaption", "text", "th", "td", "p"} <= set(holders)
    assert holders.count("title") == 2  # The page's, and the room's name on its map.


def test_a_packs_text_stays_text_in_the_terminal(capsys):
    simulate.print_report(every_plot(HOSTILE))
    printed = capsys.readouterr().out
    assert "\x1b" not in printed
    assert f"MISSED {MARKUP}" in printed


def test_the_page_refers_to_nothing_outside_itself(hostile_page):
    page = Page(hostile_page)
    ids = page.values("id")
    assert len(ids) == len(set(ids))
    assert set(page.values("href", "src", "xlink:href")) <= {f"#{id}" for id in ids}
    assert not {"script", "link"} & set(page.tags)
    assert hostile_page.count("url(") == hostile_page.count("url(#")


def test_the_same_report_gives_the_same_page(hostile_page):
    assert drawn(every_plot(HOSTILE), HOSTILE) == hostile_page


@pytest.mark.parametrize(
    ("game", "kinds"),
    [
        ("sprq", {Bars, Maps, Lines}),
        ("mobquest", {Bars, Maps, Lines}),
        ("moonchild", {Bars, Maps, Lines, Matrix}),
        ("turkey", {Bars, Matrix, Histogram}),
        ("womon", {Bars, Lines, Matrix}),
    ],
)
def test_each_game_has_charts_which_change_no_figure(game, kinds, scale, tmp_path, monkeypatch):
    monkeypatch.setattr(turkey, "_LEAST_FIELDS_CHARTED", 5)
    monkeypatch.setattr(new, "write_schemas", lambda folder: None)
    new.make(game, folder := tmp_path / "mine", full=scale(False, True))
    referee = games.load(game, folder)
    plain, charted = (
        referee.game.bot().simulate(Experiment(referee.pack, [1], charted=charted))
        for charted in (False, True)
    )
    assert replace(charted, charts=()) == plain
    assert {type(chart.plot) for chart in charted.charts} >= kinds
    if scale(False, True):
        assert Page(drawn(charted)).tags.count("figure") == len(charted.charts)


@pytest.fixture
def refusal(village, monkeypatch):
    """What is said of a page, before any bot has played."""
    monkeypatch.delattr(simulate, "SharedExperiment")

    def said(page):
        with pytest.raises(Failure) as failure:
            simulate.simulate(village.folder(), 1, 1, page)
        return str(failure.value)

    return said


def test_without_matplotlib_the_extra_is_named(refusal, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    assert "pip install '.[plots]'" in refusal(tmp_path / "report.html")
    assert [path.name for path in tmp_path.iterdir()] == ["village"]


def test_a_page_that_cant_be_written_is_refused_at_once(refusal, village, tmp_path):
    assert "is a folder" in refusal(tmp_path)
    assert "folder doesn't exist" in refusal(tmp_path / "nowhere" / "report.html")
    assert "part of the pack" in refusal(village.path / "rooms.toml")


def test_an_earlier_page_outlives_a_write_that_fails(tmp_path):
    saving.save(page := tmp_path / "report.html", "earlier")
    with pytest.raises(UnicodeError):
        saving.save(page, "half \ud800")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["earlier"]
