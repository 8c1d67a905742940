print("loading registry")
names: List[str] = []
