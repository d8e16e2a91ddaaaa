"""Players that use the view and the actions alone."""
