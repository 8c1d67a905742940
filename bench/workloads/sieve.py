"""Integer arrays: the primes below 100,000, n times."""


def count_primes(limit: int) -> int:
    is_prime = [True] * limit
    count = 0
    for i in range(2, limit):
        if is_prime[i]:
            count += 1
            for multiple in range(i * i, limit, i):
                is_prime[multiple] = False
    return count


def main(n: int) -> int:
    total = 0
    for _ in range(n):
        total += count_primes(100000)
    return total
