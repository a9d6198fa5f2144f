"""socket.io's packets, where they are on the path of every action.

python-socketio keeps the handshake, the heartbeat and the reading. But it spends several asyncio tasks on
each message that it sends, and queues them without bound, so what we send goes straight to the websocket.
"""

import asyncio
import logging
from typing import Any

import msgspec
from aiohttp import WSMsgType, web
from socketio import packet

from jaunt.core.codec import encode
from jaunt.net import limits

log = logging.getLogger(__name__)


class _Json:
    @staticmethod
    def dumps(value: object, **_: object) -> str:
        return encode(value).decode()

    @staticmethod
    def loads(text: str) -> Any:
        try:
            return msgspec.json.decode(text)
        except (msgspec.DecodeError, RecursionError):
            # Raising would lose the acknowledgement. Nothing at all is refused as malformed.
            return None


class Packet(packet.Packet):  # type: ignore[misc]
    """Every event becomes `request(acknowledgement number, payload)`, which is ours to acknowledge.

    One with another name has no payload. Left alone, an event named `connect` would reach that handler.
    """

    json = _Json
    allow_binary_packets = False
    data: Any
    id: int | None

    def decode(self, encoded_packet: str) -> None:
        super().decode(encoded_packet)
        if self.packet_type == packet.EVENT:
            sent = self.data
            is_request = isinstance(sent, list) and len(sent) == 2 and sent[0] == "request"
            self.data, self.id = ["request", self.id, sent[1] if is_request else None], None


class Wire:
    def __init__(self, socket: web.WebSocketResponse, transport: asyncio.Transport) -> None:
        self._socket, self.transport = socket, transport
        self._largest = 0
        # Writing must never wait for one reader: one that falls behind is dropped instead.
        transport.set_write_buffer_limits(high=2**30)

    async def emit(self, event: str, data: object) -> None:
        await self._send(b"42" + encode((event, data)))  # an engine.io MESSAGE with a socket.io EVENT

    async def acknowledge(self, number: int, reply: bytes) -> None:
        await self._send(b"43%d[%b]" % (number, reply))  # with an ACK

    async def _send(self, message: bytes) -> None:
        if self.transport.is_closing():
            return
        # A large world's first view may by itself pass the limit.
        self._largest = max(self._largest, len(message))
        if self.transport.get_write_buffer_size() > limits.UNREAD_BYTES + self._largest:
            log.warning("Dropped a connection that had stopped reading.")
            self.transport.abort()
            return
        try:
            await self._socket.send_frame(message, WSMsgType.TEXT)
        except ConnectionError:
            self.transport.abort()
