"""Measures of style. They read the student's text, and never run it.

`pieces` parts the files into functions, `tasks` finds what each does in the game, and `lab_code`
decides which of them count. `structure`, `comments`, `naming` and `formatting` measure those, and
`work` turns a measure into points.
"""
