"""Text mode for screen readers: steady numbers, few words, and nothing said twice."""
