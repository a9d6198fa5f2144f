"""Each GM's forecaster process, started when first wanted and ended when idle."""

import asyncio
import sys
from collections.abc import Callable
from contextlib import suppress

from jaunt.campaign import office
from jaunt.campaign.commands import Rehearse
from jaunt.campaign.news import ForecastNews
from jaunt.core.codec import decode, encode
from jaunt.core.words import Refusal
from jaunt.net import limits
from jaunt.net.forecaster import Job
from jaunt.net.room import Connection


class _Worker:
    def __init__(self) -> None:
        self.job = Job("", None)
        self.woken = asyncio.Event()
        self.task: asyncio.Task[None]


class Forecasts:
    def __init__(self, tell: Callable[[Connection, ForecastNews], None]) -> None:
        self._tell = tell
        self._workers: dict[Connection, _Worker] = {}

    def rehearse(self, connection: Connection, command: Rehearse) -> None:
        job = Job(command.id, None)
        if command.terms:
            lineup = office.lineup(connection.room.world, command.terms, command.seats)
            job = Job(command.id, command.terms, lineup.cast, tuple(lineup.shelf))
        if connection not in self._workers:
            if len(self._workers) >= limits.FORECASTERS:
                raise Refusal("too-many", what="limit-forecasts", most=limits.FORECASTERS)
            worker = self._workers[connection] = _Worker()
            worker.task = asyncio.create_task(self._run(connection, worker))
        worker = self._workers[connection]
        worker.job = job
        worker.woken.set()

    def end(self, connection: Connection) -> None:
        if worker := self._workers.pop(connection, None):
            worker.task.cancel()

    async def close(self) -> None:
        tasks = [worker.task for worker in self._workers.values()]
        for connection in list(self._workers):
            self.end(connection)
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _run(self, connection: Connection, worker: _Worker) -> None:
        pipe = asyncio.subprocess.PIPE
        process = await asyncio.create_subprocess_exec(
            sys.executable,
            "-P",
            "-m",
            "jaunt.net.forecaster",
            stdin=pipe,
            stdout=pipe,
            limit=limits.MESSAGE_BYTES,
        )
        assert process.stdin and process.stdout
        feeding = asyncio.create_task(self._feed(worker, process.stdin))
        done = ""
        try:
            with suppress(TimeoutError):
                while line := await asyncio.wait_for(
                    process.stdout.readline(), limits.FORECASTER_IDLE_SECONDS
                ):
                    news = decode(line, ForecastNews)
                    done = news.id if news.done else ""
                    if news.id == worker.job.id and worker.job.terms:
                        self._tell(connection, news)
            if worker.job.terms and done != worker.job.id:
                self._tell(connection, ForecastNews(worker.job.id, None, True, Refusal("server-fault").line))
            self._workers.pop(connection, None)
        finally:
            feeding.cancel()
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()

    async def _feed(self, worker: _Worker, pipe: asyncio.StreamWriter) -> None:
        with suppress(ConnectionError):
            while await worker.woken.wait():
                worker.woken.clear()
                pipe.write(encode(worker.job) + b"\n")
                await pipe.drain()
