x = f"{a!r:{b}"
	if ÿ(
