"""The actions that every game shares. `catalogue` lists them, with each game's own."""
