"""The menus and dialogs."""
