"""What all kinds of play share: the base screens, playback, dice, the log and the maps."""
