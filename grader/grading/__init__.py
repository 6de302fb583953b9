"""The run: workers, the pytest session, and the marks that come of it."""
