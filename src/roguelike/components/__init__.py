"""Plain data that entities are made of, by the same subjects as the systems.

A component that outlasts an action is marked `saved`, and holds no entity id, because ids change
when a game is restored. A signal is a component that lasts for one pass, and may hold ids.
"""
