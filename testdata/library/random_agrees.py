import random

random.seed(42)
print(random.random(), random.randint(1, 6), random.randrange(10), random.randrange(100, 0, -7), random.getrandbits(50))
print(random.uniform(1, 2), random.gauss(), random.gauss(1, 2), random.normalvariate(), random.expovariate(2), random.triangular(0, 10, 2))
print(random.lognormvariate(0, 1), random.paretovariate(2), random.weibullvariate(1, 2), random.randint(0, 10**15))
state = random.getstate()
first = random.random()
random.setstate(state)
print(first == random.random(), sum(state[1]))
for seed in [0, -5, 2**40 + 3]:
    generator = random.Random(seed)
    print(sum(generator.getrandbits(32) for _ in range(1500)))
print(random.Random(-1.5).random())
try:
    random.randint(3, 1)
except ValueError as error:
    print(error)
cards = list("abcdefgh")
random.shuffle(cards)
print(cards, random.choice(cards), random.choice("xyz"), random.choice((1, "a")), random.sample(range(1000), 4), random.sample(cards, 7))
print(random.choices(cards, k=3), random.choices("abc", [1, 2, 3], k=4), random.choices(cards[:2], cum_weights=[0.2, 1], k=3), random.sample("ab", 3, counts=[2, 3]))
for shape in (0.3, 1, 4.5):
    print(sum(random.gammavariate(shape, 2) + random.betavariate(shape, 2) + random.vonmisesvariate(1, shape) for _ in range(50)))
for n, p in ((1, 0.3), (12, 0.2), (12, 0.9), (500, 0.4)):
    print(sum(random.binomialvariate(n, p) for _ in range(100)))
