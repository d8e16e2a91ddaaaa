"""A lone hero on floors whose doors have signs, and whose battles are fought by placing dice."""
