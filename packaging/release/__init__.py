"""The parts of the scripts in the folder above."""
