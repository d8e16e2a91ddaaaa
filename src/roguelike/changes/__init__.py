"""The few changes to the world that several systems make in the same way."""
