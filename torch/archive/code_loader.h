#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "wick/frontend/check/checker.h"
#include "wick/resolver/resolver.h"
#include "wick/torch/archive/container.h"
#include "wick/torch/archive/value_reader.h"

namespace wick::archive {

// Resolves `__torch__.a.B` by handing the file `code/__torch__/a.py` to the checker, when it is
// first named. It also knows the dotted names of classes, for the checker to find the methods of
// those that are written in C++. It must last for as long as the checker is used.
class CodeLoader final : public Resolver, public SavedTypes {
 public:
  // `names` resolves the code's other free names.
  CodeLoader(Container& container, Checker& checker, ResolverPtr names);

  SugaredValuePtr resolveValue(std::string_view name, GraphFunction& function,
                               SourceRange range) override;
  TypePtr resolveType(std::string_view name, SourceRange range) override { return nullptr; }

  ClassTypePtr findClass(std::string_view qualified_name) override;
  TypePtr parseAnnotation(std::string_view annotation) override;

  // The file that defines a class which this has imported.
  Checker::Module& moduleOf(const ClassType& type) const;
  void importAll();
  // In the order in which they were imported.
  const std::vector<Checker::Module*>& modules() const { return imported_; }

 private:
  SugaredValuePtr find(std::string_view dotted_name);
  SugaredValuePtr makePackage(const std::string& name);
  // Null if there is no such file, or if it has been reported as unreadable.
  Checker::Module* import(const std::string& name);
  Checker::Module* addCode(const std::string& file, std::string text, std::string module_name,
                           OriginLookup origins = nullptr);

  Container& container_;
  Checker& checker_;
  ResolverPtr names_;
  SugaredValuePtr root_;
  absl::flat_hash_map<std::string, Checker::Module*> modules_;
  std::vector<Checker::Module*> imported_;
  absl::flat_hash_map<std::string, TypePtr> annotations_;
};

}  // namespace wick::archive
