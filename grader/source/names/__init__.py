"""Finds which of a student's classes and methods plays each of the lab's roles.

A role is the lab's name for something, such as "hand" or "hand.add". `roles` finds the classes,
`candidates` lists who might play each method, `parameters` works out how to call them, and
`name_map` picks one. The text only suggests: `student/confirm.py` calls them, and decides.
"""

from grader.source.names.name_map import NameMap, read_names

__all__ = ["NameMap", "read_names"]
