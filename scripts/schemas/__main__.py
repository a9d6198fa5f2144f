"""Prints every schema as one JSON object, for `scripts/schemas.js` to write out."""

import json
import sys

from jaunt import games
from jaunt.core.words import Line
from jaunt.net.messages import PROTOCOL, Hello, Paired, Post, Reply, Request
from scripts.schemas.generator import FileGenerator, Generator

# A game's package names the formats of its own files in `FILES`.
packages = [module for name, module in sys.modules.items() if name.rpartition(".")[0] == games.__name__]
files = {name: kind for package in packages for name, kind in getattr(package, "FILES", {}).items()}

schemas = {
    "to-server": Generator().document(Hello, Request),
    "from-server": Generator().document(Paired, Reply, Post, Line),
    **{name: FileGenerator().document(kind) for name, kind in sorted(files.items())},
}
print(json.dumps({"protocol": PROTOCOL, "schemas": schemas}))
