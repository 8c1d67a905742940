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
