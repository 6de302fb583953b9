"""The typos that the grader knows, each with the edit that repairs it.

| module | typos that | are tried by |
|---|---|---|
| `syntax`, with `one_line` and `indentation` | keep Python from reading the file | parsing |
| `crashes` | stop the program once it runs | playing |
| `game` | keep a game from starting, or from taking its answers | playing |

No repair changes a rule of the game, or writes logic that the student did not.
"""
