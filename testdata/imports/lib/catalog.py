NAMES: List[str] = []
