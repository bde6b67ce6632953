"""A table's own rules as data: their parts, what makes them possible, their text and starters."""
