"""The Haunted Mansion: explore together, until one of you goes insane."""
