"""Runs a student's code in a child process. `child/` is that process; the rest is the parent."""

# Stand-ins that are not methods
OWN_LISTS = "own lists"  # each new hand gets the empty lists that it would share
PLAIN_CARDS = "plain cards"  # hands are given what the deck holds, such as strings, for cards
