"""A world: its tables, seats, undo, books, and the outbox of changes to sheets."""
