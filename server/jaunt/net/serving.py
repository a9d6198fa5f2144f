"""The server's process: its event loop, its port, and its end."""

import asyncio
import gc
import sys
from collections.abc import Callable

from aiohttp import web
from attrs import evolve

from jaunt.campaign.chance import FairDice
from jaunt.net.addresses import Address
from jaunt.net.host import Host
from jaunt.net.site import make_site
from jaunt.store.database import Database

if sys.platform == "win32":
    from asyncio import run as run_loop
else:
    from uvloop import run as run_loop


class CannotListen(Exception):
    pass


def run(database: Database, address: Address, on_ready: Callable[[Address], None]) -> None:
    """Until interrupted. Nothing needs saving at the end, so being killed is as good."""
    run_loop(_serve(Host(database, FairDice(), address), on_ready))


async def listen(host: Host) -> web.AppRunner:
    runner = web.AppRunner(make_site(host), access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        await web.TCPSite(runner, host.address.host, host.address.port, backlog=1024).start()
    except OSError as error:
        await runner.cleanup()
        raise CannotListen(error.strerror) from None
    host.address = evolve(host.address, port=runner.addresses[0][1])
    return runner


async def _serve(host: Host, on_ready: Callable[[Address], None]) -> None:
    runner = await listen(host)
    # Play makes many short-lived objects and few cycles, so the collector need seldom look.
    gc.freeze()
    gc.set_threshold(20_000, 20, 20)
    on_ready(host.address)
    try:
        await asyncio.Event().wait()
    finally:
        await runner.cleanup()
