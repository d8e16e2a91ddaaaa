"""The types of the rule tables in data/rules/, and how they are read and checked."""
