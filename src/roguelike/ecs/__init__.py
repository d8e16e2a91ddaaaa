"""The engine, on top of esper: worlds, systems, signals, messages, snapshots and copies."""
