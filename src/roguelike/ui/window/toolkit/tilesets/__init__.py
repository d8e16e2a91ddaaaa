"""The tiles that consoles are drawn with: letters and pictures."""
