"""The process that runs a student's code. It knows the classes' names, and no rule of the game."""
