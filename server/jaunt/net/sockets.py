"""socket.io: connections in, replies and posts out."""

import asyncio
from typing import Any

import socketio
from aiohttp import web

from jaunt.campaign.news import ForecastNews
from jaunt.core.words import Refusal
from jaunt.net import limits
from jaunt.net.forecasts import Forecasts
from jaunt.net.host import Host, final
from jaunt.net.messages import Paired
from jaunt.net.pacer import Pacer
from jaunt.net.room import Connection
from jaunt.net.wire import Packet, Wire

_DEADLINE = web.RequestKey("deadline", asyncio.TimerHandle)
_SOCKET = web.RequestKey("socket", web.WebSocketResponse)


class Sockets:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._connections: dict[str, Connection] = {}
        self._wires: dict[Connection, Wire] = {}
        self._replies: list[tuple[Wire, int, bytes]] = []
        self._open = 0
        self._batch: asyncio.Future[Refusal | None] | None = None
        self._tasks: set[asyncio.Task[Any]] = set()
        self._pacer = Pacer(host, self._flush_soon)
        self._forecasts = Forecasts(self._tell_forecast)
        host.rehearse = self._forecasts.rehearse
        # Any origin may connect: there are no cookies, so a page can do nothing without a token.
        self._server = socketio.AsyncServer(
            async_mode="aiohttp",
            cors_allowed_origins="*",
            cors_credentials=False,
            transports=["websocket"],
            max_http_buffer_size=limits.MESSAGE_BYTES,
            ping_interval=5,
            ping_timeout=10,
            serializer=Packet,
            async_handlers=False,
        )
        self._server.on("connect", self._connect)
        self._server.on("disconnect", self._disconnect)
        self._server.on("request", self._request)

    async def handle(self, request: web.Request) -> web.StreamResponse:
        if self._open >= limits.CONNECTIONS:
            raise web.HTTPServiceUnavailable(text=f"At most {limits.CONNECTIONS} connections.")
        # Not offering compression on: it costs a connection more memory than all the rest.
        headers = request.headers.copy()
        headers.popall("Sec-WebSocket-Extensions", None)
        request = request.clone(headers=headers)
        transport = request.transport
        assert transport
        request[_DEADLINE] = asyncio.get_running_loop().call_later(
            limits.SECONDS_TO_SAY_HELLO, transport.abort
        )
        self._open += 1
        try:
            response: web.StreamResponse = await self._server.handle_request(request)
            return response
        finally:
            self._open -= 1
            request[_DEADLINE].cancel()

    async def note_socket(self, request: web.Request, response: web.StreamResponse) -> None:
        if isinstance(response, web.WebSocketResponse):
            request[_SOCKET] = response

    async def close(self) -> None:
        self._pacer.stop()
        await self._forecasts.close()
        for wire in self._wires.values():
            wire.transport.close()
        await self._server.shutdown()

    async def _connect(self, sid: str, environ: dict[str, Any], auth: object) -> None:
        request: web.Request = environ["aiohttp.request"]
        try:
            connection, token = self._host.admit(auth)
        except Refusal as refusal:
            self._flush_soon()
            raise socketio.exceptions.ConnectionRefusedError(refusal.code, refusal.line) from None
        failure = await asyncio.shield(self._flush_soon())
        if failure or request.transport is None:
            self._host.leave(connection)
            failure = failure or Refusal("server-fault")
            raise socketio.exceptions.ConnectionRefusedError(failure.code, failure.line)
        request[_DEADLINE].cancel()
        self._connections[sid] = connection
        wire = self._wires[connection] = Wire(request[_SOCKET], request.transport)
        connection.hang_up = lambda: self._later(self._server.disconnect(sid))
        if token:
            await wire.emit("paired", Paired(token))

    def _disconnect(self, sid: str, reason: object) -> None:
        if connection := self._connections.pop(sid, None):
            del self._wires[connection]
            self._forecasts.end(connection)
            self._host.leave(connection)
            self._flush_soon()

    def _request(self, sid: str, number: int | None, data: object) -> None:
        """Requests are judged in the order they came, and acknowledged after the commit."""
        connection = self._connections[sid]
        reply = self._host.handle(connection, data)
        if number is not None:
            self._replies.append((self._wires[connection], number, reply))
        self._flush_soon()

    def _tell_forecast(self, connection: Connection, news: ForecastNews) -> None:
        connection.aside.append(news)
        self._host.stirred[connection.room] = None
        self._flush_soon()

    def _flush_soon(self) -> "asyncio.Future[Refusal | None]":
        """All that arrives in one turn of the event loop shares a commit."""
        if self._batch is None:
            self._batch = self._later(self._flush())
        return self._batch

    async def _flush(self) -> Refusal | None:
        self._batch, replies, self._replies = None, self._replies, []
        failure = self._host.commit()
        stirred = [(room, list(room.world.stirred_tables)) for room in self._host.stirred]
        for connection, post in self._host.posts():
            if wire := self._wires.get(connection):
                await wire.emit("post", post)
        for wire, number, reply in replies:
            await wire.acknowledge(number, final(reply, failure))
        for room, tables in stirred:
            self._pacer.wind(room, tables)
        return failure

    def _later(self, work: Any) -> "asyncio.Task[Any]":
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task
