"""A student's files as text: read, searched and edited, and never run.

`model.Source` is one file, and `files.read_source` makes one. `typos` finds the edits that might
repair it, and `names` finds which class and method plays each of the lab's roles.
"""
