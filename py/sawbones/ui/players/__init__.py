"""What the players see: on the game master's phone, turned round, or in a second window."""
