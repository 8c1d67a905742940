"""Exceptions: n withdrawals, of which a third raise through two frames."""


class Overdrawn(Exception):
    def __init__(self, missing: int):
        super().__init__("not enough money")
        self.missing = missing


def withdraw(balance: int, amount: int) -> int:
    if amount > balance:
        raise Overdrawn(amount - balance)
    return balance - amount


def pay(balance: int, price: int) -> int:
    return withdraw(balance, price + price % 3)


def main(n: int) -> int:
    checksum = 0
    for i in range(n):
        try:
            checksum += pay(100, i % 150)
        except Overdrawn as error:
            checksum += error.missing
    return checksum
