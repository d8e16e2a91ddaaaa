"""What the scripts in the folder above share. The modules that they import need only Python."""
