"""Installing as a user would, outside the checkout. Slow, and in need of a package index: CI runs these."""

import io
import json
import os
import re
import subprocess
import sys
import venv
import zipfile
from pathlib import Path
from urllib.request import urlopen

import pytest

ROOT = Path(__file__).parents[2]


def wheel(folder):
    subprocess.run([sys.executable, "-m", "build", "--wheel", "--outdir", folder, ROOT], check=True)
    return next(folder.glob("*.whl")), False


def repository(_folder):
    return f"git+{ROOT.as_uri()}", True


def fetched(url):
    with urlopen(url, timeout=30) as response:
        return response.read()


@pytest.mark.parametrize("source", [wheel, repository])
def test_an_installed_copy_serves_the_module_and_the_page(source, tmp_path):
    package, needs_node = source(tmp_path)
    venv.create(tmp_path / "venv", with_pip=True)
    programs = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    without_node = os.environ | {"PATH": str(programs), "PYTHONUNBUFFERED": "1"}
    install = [programs / "python", "-m", "pip", "install", "-q", package]
    subprocess.run(install, check=True, cwd=tmp_path, env=None if needs_node else without_node)

    def jaunt(*args):
        command = [programs / "jaunt", *args]
        return subprocess.Popen(command, cwd=tmp_path, env=without_node, stdout=subprocess.PIPE, text=True)

    with jaunt("serve", "--port", "0", "--data", "data") as server:
        try:
            address = next(
                found[0] for line in server.stdout if (found := re.search(r"http://localhost:\d+", line))
            )
            manifest = json.loads(fetched(f"{address}/module.json"))
            module = zipfile.ZipFile(io.BytesIO(fetched(manifest["download"])))
            assert module.read(manifest["esmodules"][0])
            script = re.search(r'src="([^"]+\.js)"', fetched(address).decode())
            assert fetched(f"{address}/{script[1].removeprefix('./')}")
        finally:
            server.kill()

    for name in ("card-night", "crime-lord", "stolen-ledger"):
        setup = ROOT / "docs" / "setups" / f"{name}.toml"
        with jaunt("simulate", setup, "--runs", "5", "--json") as rehearsal:
            assert json.load(rehearsal.stdout)["runs"] == 5
