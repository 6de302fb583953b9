"""Small edits to a student's text. None adds or removes a line, so line numbers stay true."""
