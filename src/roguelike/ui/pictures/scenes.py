"""The pictures that are shown between moves: title, endings and event cards."""

from roguelike.ui.pictures.cards import card_picture
from roguelike.ui.pictures.endings import ending_picture
from roguelike.ui.pictures.title import logo, title_door_boxes, title_picture

__all__ = ["card_picture", "ending_picture", "logo", "title_door_boxes", "title_picture"]
