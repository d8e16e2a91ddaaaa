import pickle
from dataclasses import FrozenInstanceError, asdict, dataclass, field, replace

import pytest

from roguelike.frozen import later, maker_of, may_wait, unshared


@may_wait("pages")
@dataclass(frozen=True, slots=True)
class Book:
    title: str
    pages: list[int] = field(default_factory=list)


@dataclass
class Shelf:
    books: int


def test_a_maker_gives_the_frozen_class_itself_with_its_defaults():
    book = maker_of(Book)("Emma")
    assert (type(book), book) == (Book, Book("Emma", []))
    with pytest.raises(FrozenInstanceError):
        book.title = "Persuasion"


def test_a_value_for_later_is_worked_out_once_and_only_when_it_is_read():
    asked = []
    book = maker_of(Book)("Emma", later(lambda count: asked.append(count) or [1, 2], 2))
    assert (book.title, asked) == ("Emma", [])
    assert (book.pages, book.pages, asked) == ([1, 2], [1, 2], [2])


@pytest.mark.parametrize("copied", [replace, lambda book: pickle.loads(pickle.dumps(book))])
def test_a_field_that_waits_is_copied_like_any_other(copied):
    assert asdict(copied(Book("Emma", later(lambda: [1])))) == {"title": "Emma", "pages": [1]}


def test_only_what_can_change_is_copied():
    book, shelf = Book("Emma"), Shelf(3)
    assert unshared(book) is book
    assert unshared(shelf) == shelf and unshared(shelf) is not shelf
