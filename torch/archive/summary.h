#pragma once

#include <string>
#include <vector>

namespace wick {

// What `wick inspect` shows of an archive. Its text comes from the archive, so escape it before
// showing it.
struct ArchiveSummary {
  struct Module {
    std::string name;  // the attribute that holds it; empty for the root
    std::string class_name;
    std::vector<Module> children;
  };

  int version = 0;
  Module root;
  // The signatures of the root module's methods.
  std::vector<std::string> methods;
  // Those that the code names, such as `aten::relu`, in order.
  std::vector<std::string> operators;
  // Those of them whose signatures are not known.
  std::vector<std::string> unknown_operators;
};

}  // namespace wick
