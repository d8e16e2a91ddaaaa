"""Plain data that entities are made of, by the same subjects as the systems.

A signal is a component that lasts for one pass. None is saved, so only they may refer to entities.
"""
