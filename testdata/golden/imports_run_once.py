print("start")
import plugin
import registry

print(registry.names)
