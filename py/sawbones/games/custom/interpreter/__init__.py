"""Turning the parts of some rules into a program, and playing it."""
