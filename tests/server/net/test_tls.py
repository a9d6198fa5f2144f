import asyncio
import re
import shutil
import socket
import ssl
import subprocess
from pathlib import Path

import aiohttp
import pytest
from attrs import evolve

from jaunt.campaign.commands import Invite
from jaunt.campaign.records import Person

PAGE = (Path(__file__).parents[3] / "docs/reliability.md").read_text("utf-8")


@pytest.mark.skipif(not (shutil.which("nginx") and shutil.which("openssl")), reason="needs nginx and OpenSSL")
async def test_the_documented_proxy_carries_the_socket_over_tls(served, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    certify = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    files = ["-keyout", "jaunt.key", "-out", "jaunt.crt"]
    subprocess.run(["openssl", *certify.split(), *files], cwd=tmp_path, check=True, capture_output=True)
    recipe = re.search(r"```nginx\n(.*?)```", PAGE, re.DOTALL)[1]
    recipe = recipe.replace("443", f"127.0.0.1:{port}").replace(":8765;", f":{served.host.address.port};")
    folders = "".join(f"{use}_temp_path .;" for use in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    http = f"http {{ access_log off; {folders} {recipe.replace('/etc/ssl', str(tmp_path))} }}"
    (tmp_path / "conf").write_text(f"daemon off; master_process off; pid pid; events {{}} {http}")

    served.url = f"https://127.0.0.1:{port}"
    served.host.address = evolve(served.host.address, public_url=served.url)
    trust = aiohttp.TCPConnector(ssl=ssl.create_default_context(cafile=tmp_path / "jaunt.crt"))
    with subprocess.Popen(["nginx", "-p", tmp_path, "-c", "conf", "-e", "stderr"]) as nginx:
        try:
            while not (tmp_path / "pid").exists():
                assert nginx.poll() is None
                await asyncio.sleep(0.02)
            async with aiohttp.ClientSession(connector=trust) as served.session:
                invitation = await (await served.gm()).do(Invite(Person("ana", "Ana")))
        finally:
            nginx.kill()
    assert invitation["url"].startswith(f"{served.url}/#token=")
    assert invitation["reachable"]
