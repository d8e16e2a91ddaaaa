"""The parts that every game's bots share. A bot sees only the view and the actions."""
