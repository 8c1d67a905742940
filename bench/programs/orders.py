"""Reports on a shop's orders: records are filtered, priced, grouped and ranked with closures."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum
from typing import TypeVar

MODULUS = 1_000_000_007
REGIONS = ["north", "south", "east", "west", "islands"]
CATEGORIES = ["books", "garden", "kitchen", "music", "sport", "tools", "toys"]

T = TypeVar("T")
K = TypeVar("K")


class Random:
    def __init__(self, seed: int) -> None:
        self.state = seed

    def below(self, limit: int) -> int:
        self.state = (self.state * 1103515245 + 12345) % 2147483648
        return (self.state >> 8) % limit

    def choice(self, options: list[T]) -> T:
        return options[self.below(len(options))]


class Status(Enum):
    OPEN = 1
    SHIPPED = 2
    RETURNED = 3


@dataclass(frozen=True)
class Customer:
    name: str
    region: str
    is_member: bool


@dataclass(frozen=True)
class Product:
    code: str
    category: str
    cents: int


@dataclass
class Line:
    product: Product
    quantity: int

    @property
    def cents(self) -> int:
        return self.product.cents * self.quantity


@dataclass
class Order:
    number: int
    customer: Customer
    month: int
    status: Status
    lines: list[Line] = field(default_factory=list)

    def subtotal(self) -> int:
        return sum(line.cents for line in self.lines)


@dataclass(order=True)
class Ranking:
    revenue: int
    orders: int
    name: str


Rule = Callable[[Order], bool]
Pricing = Callable[[Order], int]


def spends_over(cents: int) -> Rule:
    return lambda order: order.subtotal() > cents


def buys_from(category: str) -> Rule:
    return lambda order: any(line.product.category == category for line in order.lines)


def both(first: Rule, second: Rule) -> Rule:
    return lambda order: first(order) and second(order)


def make_pricing(discounts: list[tuple[Rule, int]]) -> Pricing:
    def price(order: Order) -> int:
        percent = max((off for applies, off in discounts if applies(order)), default=0)
        return order.subtotal() * (100 - percent) // 100

    return price


def group_by(items: list[T], key: Callable[[T], K]) -> dict[K, list[T]]:
    groups: dict[K, list[T]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return groups


def make_orders(rng: Random, count: int) -> list[Order]:
    customers = [Customer(f"c{i:03}", rng.choice(REGIONS), rng.below(4) == 0) for i in range(120)]
    products = [Product(f"p{i}", rng.choice(CATEGORIES), 99 + rng.below(5000)) for i in range(80)]
    statuses = [Status.OPEN, Status.RETURNED] + [Status.SHIPPED] * 6
    orders = []
    for number in range(count):
        order = Order(number, rng.choice(customers), 1 + rng.below(12), rng.choice(statuses))
        for _ in range(1 + rng.below(5)):
            order.lines.append(Line(product=rng.choice(products), quantity=1 + rng.below(4)))
        orders.append(order)
    return orders


def best_customers(orders: list[Order], price: Pricing) -> list[Ranking]:
    rankings = [
        Ranking(sum(map(price, theirs)), len(theirs), customer.name)
        for customer, theirs in group_by(orders, lambda order: order.customer).items()
    ]
    return sorted(rankings, reverse=True)[:10]


def median_by_quarter(orders: list[Order], price: Pricing) -> list[int]:
    groups = group_by(orders, lambda order: (order.customer.region, (order.month - 1) // 3))
    medians = []
    for key in sorted(groups):
        ranked = sorted(groups[key], key=lambda order: (price(order), order.number))
        medians.append(ranked[len(ranked) // 2].number)
    return medians


def units_by_category(orders: list[Order]) -> list[tuple[str, int]]:
    units: defaultdict[str, int] = defaultdict(int)
    for order in orders:
        for line in order.lines:
            units[line.product.category] += line.quantity
    return sorted(units.items(), key=lambda item: item[1], reverse=True)


def main(size: int) -> int:
    rng = Random(404)
    checksum = 0

    def record(value: int) -> None:
        nonlocal checksum
        checksum = (checksum * 31 + value) % MODULUS

    price = make_pricing(
        [
            (lambda order: order.customer.is_member, 5),
            (spends_over(30_000), 10),
            (both(buys_from("garden"), lambda order: 3 <= order.month <= 5), 15),
        ]
    )
    for _ in range(size):
        shipped = [order for order in make_orders(rng, 1000) if order.status is Status.SHIPPED]
        for ranking in best_customers(shipped, price):
            record(ranking.revenue + ranking.orders)
        for number in median_by_quarter(shipped, price):
            record(number)
        for category, units in units_by_category(shipped):
            record(len(category) * units)
    return checksum
