"""Prints what a data folder holds of actions and changes. It goes round the server, to SQLite."""

import json
import sqlite3
import sys
from pathlib import Path

from jaunt.store.database import FILE_NAME

database = sqlite3.connect(Path(sys.argv[1], FILE_NAME))


def bodies(query):
    return [(key, json.loads(body)) for key, body in database.execute(query)]


actions = [[table, "open"] for table, body in bodies("SELECT id, body FROM tables") if not body["cause"]]
for table, step in bodies("SELECT table_id, body FROM steps"):
    if step["undoes"] is not None:
        actions.append([table, "undo", step["undoes"]])
    elif step["choice"] is not None:
        actions.append([table, "answer", step["seat"], json.loads(step["choice"])])
changes = bodies("SELECT id, body FROM changes")
intact = database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
print(json.dumps({"actions": actions, "changes": dict(changes), "intact": intact}))
