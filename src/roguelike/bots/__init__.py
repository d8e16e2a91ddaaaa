"""What bots are built from. They use the view and the actions alone."""
