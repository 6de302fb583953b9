"""The autograder of the Blackjack lab."""
