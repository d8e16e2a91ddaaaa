"""The tiles that consoles are drawn with: letters, frames and pictures."""
