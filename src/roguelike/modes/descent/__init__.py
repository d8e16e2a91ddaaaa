"""The Descent: three floors, in which the player plays the dice."""
