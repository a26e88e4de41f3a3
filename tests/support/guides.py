"""Following a page of the manual, whose code blocks are to be run or written to files."""

import re
from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs"

_BLOCK = re.compile(r"(?P<prose>.*?)^```(?P<kind>\w*)\n(?P<body>.*?)^```\n", re.DOTALL | re.M)
_FILE = re.compile(r"`([\w./-]+\.(?:toml|py))`")


def follow(page, folder, outcome):
    """A `console` block is run, by `outcome(pipeline, typed)`. A `diff` is applied to, and any
    other block added to, the last file that the prose above it names."""
    for block in _BLOCK.finditer((DOCS / page).read_text("utf-8")):
        if block["kind"] == "console":
            _run(block["body"], outcome)
        else:
            edit = _patch if block["kind"] == "diff" else _add
            edit(folder / _FILE.findall(block["prose"])[-1], block["body"])


def shows(printed, shown):
    """Whatever the spacing, and with anything at all for each `...`."""
    pattern = ".*".join(re.escape(_squeezed(part)) for part in shown.split("..."))
    return re.fullmatch(pattern, _squeezed(printed))


def _squeezed(text):
    return " ".join(text.split())


def _run(session, outcome):
    for step in re.split(r"^\$ ", session, flags=re.M)[1:]:
        command, shown = step.split("\n", 1)
        printed, status = outcome(command, "".join(re.findall(r"^> (.*\n)", shown, re.M)))
        assert shows(printed, shown), f"$ {command}\n{printed}"
        assert status == bool(re.search(r"^[1-9]\d* errors?,", printed, re.M))


def _add(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a", encoding="utf-8") as file:
        file.write(text)


def _patch(path, diff):
    lines = diff.splitlines(keepends=True)
    old, new = ("".join(it[1:] for it in lines if it[0] != other) for other in "+-")
    text = path.read_text("utf-8")
    assert text.count(old) == 1, f"{path} should have this once:\n{old}"
    path.write_text(text.replace(old, new), "utf-8")
