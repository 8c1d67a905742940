#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "wick/frontend/check/class/instance_members.h"
#include "wick/frontend/check/class/script_class.h"

// What a module of an archive has, besides the methods that were saved with it.
namespace wick::check {

// It can be called, indexed by a submodule's name or position, and told to `train` or `eval`.
std::unique_ptr<InstanceMembers> makeModuleMembers(ScriptClass& owner);

// The strings that the class's body assigns to `variable`, such as `__parameters__`.
std::vector<std::string> namesListedIn(const ScriptClass& owner, std::string_view variable);

}  // namespace wick::check
