waves = 0
losses = 0


class Horde(Behaviour):
    def __init__(self) -> None:
        subscribe(Event.ARRIVAL, lambda monster: self.gloat(monster.name))

    def run(self) -> None:
        global waves
        while True:
            waves += 1
            spawn(f"orc {waves}", health=waves + 1, distance=4)
            wait(3)

    def gloat(self, name: str) -> None:
        global losses
        losses += 1
        print(f"{name} is through the gate")


class Tower(Behaviour):
    def __init__(self) -> None:
        self.kills = 0
        self.damage = 10
        subscribe(Event.DEATH, self.cheer)

    def run(self) -> None:
        while True:
            while not monsters():
                wait()
            target = min(monsters(), key=lambda monster: monster.distance)
            target.health -= self.damage
            wait(2)

    def cheer(self, monster: Monster) -> None:
        self.kills += 1
        print(f"{monster.name} falls, which makes {self.kills}")


tower = Tower()
attach(Horde())
attach(tower)
