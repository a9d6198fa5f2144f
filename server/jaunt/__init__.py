"""City Jaunt: the server that rolls, judges, keeps the secrets and remembers."""
