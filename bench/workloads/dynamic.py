"""Code in which every value is an `Any`: sorts and totals a list of orders, n times."""

from typing import Any


class Order:
    def __init__(self, customer: Any, price: Any, count: Any) -> None:
        self.customer: Any = customer
        self.price: Any = price
        self.count: Any = count

    def total(self) -> Any:
        return self.price * self.count


def make_orders(count: Any, state: Any) -> Any:
    orders: Any = []
    while len(orders) < count:
        state = (state * 48271) % 2147483647
        orders.append(Order("customer" + str(state % 20), state % 997, state % 7))
    return orders


def sort_by_price(orders: Any) -> None:
    i: Any = 1
    while i < len(orders):
        order: Any = orders[i]
        at: Any = i
        while at > 0 and orders[at - 1].price > order.price:
            orders[at] = orders[at - 1]
            at -= 1
        orders[at] = order
        i += 1


def totals_by_customer(orders: Any) -> Any:
    totals: Any = {}
    for order in orders:
        totals[order.customer] = totals.get(order.customer, 0) + order.total()
    return totals


def main(n: int) -> int:
    checksum: Any = 0
    for seed in range(1, n + 1):
        orders: Any = make_orders(40, seed)
        sort_by_price(orders)
        checksum += orders[20].price
        for customer, total in totals_by_customer(orders).items():
            checksum += len(customer) * total
    return checksum
