"""The pages that get campaigns and characters off this phone, and onto it."""
