"""HTTP: the health check, the module's manifest and zip, the page, and the way in to the socket."""

import json
from importlib.metadata import version
from pathlib import Path

from aiohttp import web

from jaunt.net.host import Host
from jaunt.net.messages import PROTOCOL
from jaunt.net.sockets import Sockets

WEB = Path(__file__).parent.parent / "web"

_PAGE_POLICY = (
    "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; "
    "connect-src 'self' ws: wss:; frame-ancestors 'none'; base-uri 'none'"
)


def _built(name: str) -> Path:
    path = WEB / name
    if not path.is_file():
        raise web.HTTPNotFound(text="The module is not built in this checkout. Run: npm run build")
    return path


def make_site(host: Host) -> web.Application:
    sockets, release = Sockets(host), version("city-jaunt")

    async def health(request: web.Request) -> web.Response:
        headers = {"Access-Control-Allow-Origin": "*", "Cache-Control": "no-store"}
        return web.json_response({"ok": True, "version": release, "protocol": PROTOCOL}, headers=headers)

    async def manifest(request: web.Request) -> web.Response:
        """Foundry's own server fetches the zip, so it is named by the address that reached us."""
        base = (host.address.public_url or f"{request.scheme}://{request.host}").rstrip("/")
        addresses = {"manifest": f"{base}/module.json", "download": f"{base}/module.zip"}
        return web.json_response(json.loads(_built("module.json").read_bytes()) | addresses)

    async def module(request: web.Request) -> web.FileResponse:
        return web.FileResponse(_built("module.zip"))

    async def page(request: web.Request) -> web.FileResponse:
        headers = {"Content-Security-Policy": _PAGE_POLICY, "Cache-Control": "no-cache"}
        return web.FileResponse(_built("page/index.html"), headers=headers)

    site = web.Application()
    site.router.add_get("/healthz", health)
    site.router.add_get("/module.json", manifest)
    site.router.add_get("/module.zip", module)
    site.router.add_get("/socket.io/", sockets.handle)
    site.router.add_get("/", page)
    if (WEB / "page").is_dir():
        site.router.add_static("/", WEB / "page")
    site.on_response_prepare.append(sockets.note_socket)
    site.on_shutdown.append(lambda _: sockets.close())
    return site
