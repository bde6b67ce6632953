"""The page "How deadly is it?", and the two on which its victim and its comparison are picked."""
