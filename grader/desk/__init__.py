"""The marking desk: a local web app that writes the overrides file."""
