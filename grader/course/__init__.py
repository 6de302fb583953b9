"""The instructor's files and options: rubric, decisions, lateness, gradebook, similarity."""
