"""Turns what the checks saw into marks and a next step."""
