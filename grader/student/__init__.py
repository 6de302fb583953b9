"""The program under test, as the checks see it."""
