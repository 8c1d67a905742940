def price(order: Order) -> int:
    """Rounds up to whole hundreds, but never gets there from an odd total."""
    total = SHIPPING + len(order.items)
    while total % 100 != 0:
        total += 2
    return total
