def cheer(name: str) -> None:
    print(name, "falls")


subscribe(Event.DEATH, cheer)
