"""The state and the words of "How deadly is it?", which its commands and its pages share."""
