"""The rules, one to a file, in a folder for each subject.

A rule's file holds its messages, its system, the actions that it offers and its refusals. Each
subject's `__init__.py` exports what a game needs. pyproject.toml says which subjects may import
which.
"""
