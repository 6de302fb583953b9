"""The typos that the grader knows, each with the edit that repairs it.

- `syntax`, with `one_line`, `one_mark` and `indentation`: those that keep Python from reading it.
- `crashes`, with `misspelt` and `punctuation`: those that stop the program once it runs.
- `game`: those that keep a game from starting, or from taking its answers.

No repair changes a rule of the game, or writes logic that the student did not.
"""
