"""The menus, dialogs and endings."""
