"""The part of the build that runs inside Pyodide, under Node, started by run.mjs.

There it is a top-level package, so its imports are relative and reach nothing else of the build.
"""
