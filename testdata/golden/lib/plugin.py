import registry

print("loading plugin")
registry.names.append("plugin")
