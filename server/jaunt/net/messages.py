"""What crosses the socket.

A client connects with a `Hello` as socket.io's `auth`; a refused one gets a `Line` as the error's data.
It emits `request` with a `Request`, whose acknowledgement is a `Reply`. The server emits `paired` with a
`Paired`, and `post` with a `Post`. News that a command causes is posted before its reply.
"""

from typing import Annotated

from attrs import frozen

from jaunt.campaign.commands import Command
from jaunt.campaign.news import News
from jaunt.campaign.records import Person
from jaunt.core.game import Finding
from jaunt.core.shapes import Count, Id, Name, Size
from jaunt.core.words import Line

PROTOCOL = 1


@frozen
class FoundryWorld:
    id: Id
    title: Name


@frozen
class Hello:
    """With a token, or the first time with a pairing code."""

    protocol: Count
    token: Id | None = None
    code: Id | None = None
    world: FoundryWorld | None = None
    """From Foundry, with `user`: an offer to be the relay. Without it, a code opens the page's world."""
    user: Person | None = None


@frozen
class Paired:
    token: str


@frozen
class Request:
    id: Annotated[str, Size(64, least=8)]
    """Random. A repeat gets the first reply, so resend until one comes."""
    command: Command
    sender: Id | None = None
    """From the relay only: the user id that Foundry's server attached."""


@frozen
class Reply:
    refusal: Line | None = None
    finding: Finding | None = None


@frozen
class Letter:
    to: str | None
    """None is this connection's own viewer. The relay passes others on to that user."""
    number: int
    """Counts this viewer's letters from 0, where the news starts `Afresh`. After a gap, `watch` again."""
    news: tuple[News, ...]


@frozen
class Post:
    letters: tuple[Letter, ...]
