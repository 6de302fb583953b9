"""A student's program, what is known of its classes, and the calls that checks make on them."""
