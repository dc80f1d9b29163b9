"""Fixtures, stand-ins and mocks for the checks in the notebooks. It is not installed."""
