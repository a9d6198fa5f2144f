"""How the server plays a seat. Every choice is made from that seat's own prompt, board and view."""
