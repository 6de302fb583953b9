"""Has `pytest grader/checks` use the grader's plugin."""

import pytest


def pytest_addoption(pluginmanager: pytest.PytestPluginManager) -> None:
    """Load the plugin. pytest allows `pytest_plugins` only in a project's top folder."""
    pluginmanager.import_plugin("grader.pytest_plugin")
