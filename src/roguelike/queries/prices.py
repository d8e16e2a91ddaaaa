"""What a ware costs."""

from roguelike.components.items import Carried
from roguelike.components.relics import Haggle
from roguelike.components.trade import ForSale
from roguelike.world import each, get


def price_of(ware: int) -> int:
    price = get(ware, ForSale).price
    for _, (haggle, _carried) in each(Haggle, Carried):
        price -= price * haggle.percent // 100
    return price
