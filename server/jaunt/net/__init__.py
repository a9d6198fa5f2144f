"""aiohttp and socket.io: pairing, limits and delivery."""
