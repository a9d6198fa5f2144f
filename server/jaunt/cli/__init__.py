"""The `jaunt` command. Each command imports what is heavy only when it runs, so that `--help` is quick."""

import typer

from jaunt.cli import data, install, rehearse, serve

app = typer.Typer(
    help="Tavern gambling, chases and Five Bends for Foundry VTT.",
    no_args_is_help=True,
    add_completion=False,
    # A traceback's locals could hold a token.
    pretty_exceptions_enable=False,
)
app.command()(serve.serve)
app.command()(serve.pair)
app.command()(install.install_module)
app.command()(rehearse.simulate)
app.command()(rehearse.odds)
app.command()(data.backup)
app.command()(data.restore)
