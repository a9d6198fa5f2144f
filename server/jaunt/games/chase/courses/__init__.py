"""Where a chase is run: courses, their complications, and their routes on a map."""
