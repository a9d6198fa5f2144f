"""The process that rehearses games, so that live tables never wait for a forecast.

It reads a `Job` a line and writes a `ForecastNews` a line. A new job cancels the one in hand.
"""

import queue
import random
import sys
import threading
import time

from attrs import frozen

from jaunt.campaign.news import ForecastNews
from jaunt.core.codec import decode, encode
from jaunt.core.game import Lineup, Shelved, Terms
from jaunt.core.rehearsal import estimates, opening
from jaunt.core.seats import Seat
from jaunt.core.words import Refusal
from jaunt.games import GAMES

SECONDS = 60


@frozen
class Job:
    id: str
    terms: Terms | None
    cast: tuple[Seat, ...] = ()
    shelf: tuple[Shelved, ...] = ()


class _Stop(Exception):
    pass


class _ImpatientDice:
    """Every rehearsal rolls all the time, so this is where one can be stopped."""

    def __init__(self, jobs: "queue.SimpleQueue[bytes]") -> None:
        self._jobs, self._until, self._rolls = jobs, time.monotonic() + SECONDS, 0

    def roll(self, faces: int) -> int:
        self._rolls += 1
        if not self._rolls % 64 and (not self._jobs.empty() or time.monotonic() > self._until):
            raise _Stop
        return int(random.random() * faces) + 1


def _tell(news: ForecastNews) -> None:
    sys.stdout.buffer.write(encode(news) + b"\n")
    sys.stdout.buffer.flush()


def _rehearse(job: Job, terms: Terms, dice: _ImpatientDice) -> None:
    game, lineup, latest = GAMES[terms.tag], Lineup(terms, job.cast, job.shelf), None
    try:
        opening(game, lineup, dice)
        for latest in game.forecast(lineup, dice) if game.forecast else estimates(game, lineup, dice):
            _tell(ForecastNews(job.id, latest, done=False))
    except Refusal as refusal:
        _tell(ForecastNews(job.id, None, done=True, refusal=refusal.line))
        return
    except _Stop:
        pass
    _tell(ForecastNews(job.id, latest, done=True))


def main() -> None:
    jobs: queue.SimpleQueue[bytes] = queue.SimpleQueue()

    def listen() -> None:
        for line in sys.stdin.buffer:
            jobs.put(line)
        jobs.put(b"")

    threading.Thread(target=listen, daemon=True).start()
    while line := jobs.get():
        job = decode(line, Job)
        if job.terms and jobs.empty():
            _rehearse(job, job.terms, _ImpatientDice(jobs))


if __name__ == "__main__":
    main()
