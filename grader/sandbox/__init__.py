"""Runs a student's code in a sandbox. `child/` is the sandbox's side; the rest is the parent's."""

# Substitutes that are not methods
OWN_LISTS = "own lists"  # each new hand gets the empty lists that it would share
PLAIN_CARDS = "plain cards"  # hands are given what the deck holds, such as strings, for cards
