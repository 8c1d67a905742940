#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "wick/types/scalar_type.h"

namespace wick {

// What `wick inspect` shows of an archive. Its text comes from the archive, so escape it before
// showing it.
struct ArchiveSummary {
  struct Module {
    std::string name;  // the attribute that holds it; empty for the root
    std::string class_name;
    std::vector<Module> children;
  };

  struct Tensor {
    std::string name;  // such as `encoder.linear.weight`
    ScalarType dtype;
    std::vector<int64_t> shape;
  };
  struct Hook {
    std::string module;  // such as `encoder.linear`; empty for the root
    std::string name;
    bool runs_before_forward;
  };
  // One that was saved through `_extra_files`.
  struct File {
    std::string name;
    std::string contents;
  };

  int version = 0;
  Module root;
  // The signatures of the root module's methods.
  std::vector<std::string> methods;
  // Those that the code names, such as `aten::relu`, in order.
  std::vector<std::string> operators;
  // Those of them whose signatures are not known.
  std::vector<std::string> unknown_operators;
  // Of all the modules, each before those that it holds.
  std::vector<Tensor> parameters;
  std::vector<Tensor> buffers;
  std::vector<Hook> hooks;
  std::vector<File> extra_files;
};

}  // namespace wick
