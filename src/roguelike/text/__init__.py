"""Text that every layer needs: English phrases, names, and decoding a user's file."""
