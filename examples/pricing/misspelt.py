def price(order: Order) -> int:
    return sum(list_price(item.product) * item.quanity for item in order.items)
