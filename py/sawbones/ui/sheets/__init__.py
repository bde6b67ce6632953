"""Sheets: panels that rise over the table on a phone, and stand beside it given room."""
