def total(prices: Dict[str, Optional[float]]) -> float:
    return sum(price or 0.0 for price in prices.values())


def report(prices: Dict[str, float], discount: Optional[float]) -> str:
    amount = total(prices)
    amount -= discount
    return "total: " + amuont
