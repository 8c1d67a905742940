import catalog

print("extension")
catalog.NAMES.append("extension")
