"""The run: workers, the session, and the marks that come of it."""
