from jaunt.cli import app

app(prog_name="jaunt")
