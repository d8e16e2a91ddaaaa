"""Pays for as many locks as can be with the keys in the areas beside them: a maximum matching."""

from collections import Counter, defaultdict

from roguelike.maps.proof.graph import Budget


def unpaid(
    owed: dict[int, int], beside: dict[int, list[int]], keys: dict[int, int], budget: Budget
) -> int:
    """What the locks still owe when no key pays twice. Past the budget it errs on the high side.

    `owed` and `beside` are by lock. `keys` is by area, and is used up.
    """
    paid: defaultdict[int, Counter[int]] = defaultdict(Counter)
    left = 0
    for lock, debt in owed.items():
        while debt and _pay_one(lock, beside, keys, paid, budget):
            debt -= 1
        left += debt
    return left


def _pay_one(
    lock: int,
    beside: dict[int, list[int]],
    keys: dict[int, int],
    paid: defaultdict[int, Counter[int]],
    budget: Budget,
) -> bool:
    """Finds a key for the lock, if need be by having other locks pay from elsewhere."""
    # For a lock, the area whose key it would give up, and the lock that would take it.
    gives_up: dict[int, tuple[int, int]] = {}
    queue, tried = [lock], set()
    for payer in queue:
        for area in beside[payer]:
            if keys[area]:
                keys[area] -= 1
                paid[area][payer] += 1
                while payer != lock:
                    freed, taker = gives_up[payer]
                    paid[freed][payer] -= 1
                    paid[freed][taker] += 1
                    payer = taker
                return True
        for area in beside[payer]:
            if area not in tried and budget.spend(len(paid[area])):
                tried.add(area)
                for other, count in paid[area].items():
                    if count and other != lock and other not in gives_up:
                        gives_up[other] = area, payer
                        queue.append(other)
    return False
