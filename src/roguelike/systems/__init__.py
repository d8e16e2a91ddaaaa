"""The rules, one to a file, in a folder for each subject.

A rule's file holds its messages, its system, the actions that it offers and its refusals. Each
subject's `__init__.py` exports what a game needs. A subject may use the subjects below it in the
order that pyproject.toml gives.
"""
