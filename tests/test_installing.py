"""The package, built and installed with no network. Its dependencies are this environment's."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


def call(*command, **options):
    return subprocess.run(command, check=True, capture_output=True, text=True, **options).stdout


@pytest.mark.parametrize("way", ["wheel", "git"])
def test_an_installed_copy_has_its_packs_and_migrations(tmp_path, way):
    clone, site = tmp_path / "clone", tmp_path / "site"
    shutil.copytree(ROOT / "src", clone / "src")
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, clone)
    pip, offline = (
        (sys.executable, "-m", "pip"),
        ("--no-index", "--no-deps", "--no-build-isolation"),
    )
    if way == "wheel":
        call(*pip, "wheel", *offline, "--wheel-dir", tmp_path, clone)
        (source,) = tmp_path.glob("*.whl")
    else:
        author = ("-c", "user.name=Tests", "-c", "user.email=tests@example.org")
        for arguments in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Everything"]):
            call("git", *author, *arguments, cwd=clone)
        source = f"git+{clone.as_uri()}"
    call(*pip, "install", *offline, "--target", site, source)

    installed = {"env": os.environ | {"PYTHONPATH": str(site)}, "cwd": tmp_path}
    where = call(sys.executable, "-c", "import pentacade; print(pentacade.__file__)", **installed)
    assert where.startswith(str(site))
    assert "pigeon" in call(site / "bin/pentacade", "play", "sprq", input="west\n", **installed)
