"""How deadly an attack is: the real hit, played on a copy of someone until they drop, and after."""
