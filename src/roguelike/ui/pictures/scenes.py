"""The pictures that are shown between moves: title, menus, endings and event cards."""

from roguelike.ui.pictures.backdrops import menu_picture
from roguelike.ui.pictures.cards import card_picture
from roguelike.ui.pictures.endings import ending_picture
from roguelike.ui.pictures.title import logo, title_door_boxes, title_picture

__all__ = [
    "card_picture",
    "ending_picture",
    "logo",
    "menu_picture",
    "title_door_boxes",
    "title_picture",
]
