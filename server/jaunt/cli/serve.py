"""`jaunt serve` and `jaunt pair`."""

from contextlib import closing, suppress
from typing import TYPE_CHECKING, Annotated

import typer

from jaunt.cli.english import fail
from jaunt.cli.folder import DataOption, alone_with, database_in, existing, explained
from jaunt.store import keys
from jaunt.store.database import Database, StoreFault

if TYPE_CHECKING:
    from jaunt.net.addresses import Address

PORT = 8765


def serve(
    host: Annotated[str, typer.Option(help="Use 0.0.0.0 to let phones on your network in.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = PORT,
    data: DataOption = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address of your reverse proxy or tunnel.")
    ] = None,
) -> None:
    """Run the server."""
    from jaunt.net.addresses import Address
    from jaunt.net.serving import CannotListen, run

    if public_url and not public_url.startswith(("http://", "https://")):
        fail("--public-url must start with https:// or http://.")
    path = database_in(data)
    with alone_with(path):
        with explained(path):
            database = Database(path)

        def greet(address: "Address") -> None:
            typer.echo(f"City Jaunt is serving at {address.own_url}, with its data in {path.parent}\n")
            try:
                keys.note_address(database, address.own_url)
                _show_codes(database)
            except StoreFault as fault:
                database.rollback()
                typer.echo(f"No pairing code, for the database cannot be written: {fault}")
            typer.echo(_next_steps(address))

        with closing(database), suppress(KeyboardInterrupt):
            try:
                run(database, Address(host, port, public_url), greet)
            except CannotListen as error:
                fail(f"Cannot listen on {host} port {port}: {error}. Choose another with --port or --host.")


def pair(data: DataOption = None) -> None:
    """Print a new pairing code and GM link."""
    path = existing(database_in(data))
    with explained(path), closing(Database(path, patience=10)) as database:
        _show_codes(database)


def _show_codes(database: Database) -> None:
    link, code = keys.new_code(database), keys.new_code(database)
    database.commit()
    typer.echo(
        f"  To play without Foundry, open {keys.noted_address(database)}/#code={link}\n"
        f"  For Foundry. Pairing code: {code}\n"
        f"  Each works once, within {keys.CODE_MINUTES} minutes. For more: jaunt pair (or npm run pair)\n"
    )


def _next_steps(address: "Address") -> str:
    reach = (
        "Only this computer can connect, and that is all Foundry needs. For phones, restart with\n"
        "--host 0.0.0.0: anyone on your network can then reach the server, over plain http."
        if address.loopback and not address.public_url
        else f"Phones reach the server at {address.room_url}, by the links that the GM hands out."
    )
    return (
        "To install the module: jaunt install-module (or npm run jaunt -- install-module)\n"
        "Or give Foundry's Install Module this manifest:\n"
        f"  {address.public_url or address.own_url}/module.json\n\n{reach}\nCtrl+C stops the server."
    )
