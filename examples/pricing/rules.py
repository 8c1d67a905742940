FREE_SHIPPING_FROM = 5000


def price(order: Order) -> int:
    total = sum(list_price(item.product) * item.quantity for item in order.items)
    if order.tier == Tier.GOLD:
        order.add_note("10% off")
        total -= total // 10
    return total if total >= FREE_SHIPPING_FROM else total + SHIPPING
