"""The procedure that every game shares. It knows no game, and its folders import only downward."""
