"""JSON Schema from the attrs classes, which are the one source of every format."""
