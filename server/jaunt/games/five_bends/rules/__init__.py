"""Every rule of the game. Each module judges its own choices and records what follows."""
