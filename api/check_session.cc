#include "wick/api/check_session.h"

#include <exception>
#include <functional>
#include <memory>
#include <new>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "wick/api/import_resolver.h"
#include "wick/source/diagnostic.h"
#include "wick/source/library_source.h"
#include "wick/source/suggest.h"
#include "wick/stdlib/builtin_resolver.h"
#include "wick/torch/archive/models.h"
#include "wick/torch/embedded_library.h"
#include "wick/torch/packages.h"
#include "wick/torch/torch_resolver.h"

namespace wick {
namespace {

// IR points at schemas that the frontend's registry and the host's resolvers own.
struct UnitWithOwners {
  UnitWithOwners(Frontend frontend, ResolverPtr resolver)
      : frontend(std::move(frontend)), resolver(std::move(resolver)) {}

  Frontend frontend;
  ResolverPtr resolver;
  CompilationUnit unit;
};

// A resolver of values alone.
class Lookup final : public Resolver {
 public:
  using Find = std::function<SugaredValuePtr(std::string_view, GraphFunction&, SourceRange)>;
  explicit Lookup(Find find) : find_(std::move(find)) {}

  SugaredValuePtr resolveValue(std::string_view name, GraphFunction& function,
                               SourceRange range) override {
    return find_(name, function, range);
  }
  TypePtr resolveType(std::string_view, SourceRange) override { return nullptr; }

 private:
  Find find_;
};

}  // namespace

CheckSession::CheckSession(const Frontend& frontend, CheckOptions options)
    : shared_(*frontend.options_), operators_(frontend.operators()), options_(std::move(options)) {
  const auto owners = std::make_shared<UnitWithOwners>(frontend, options_.resolver);
  unit_ = {owners, &owners->unit};
  unit_->budget().lowerTo(options_.budget);

  std::vector<ResolverPtr> names;
  if (options_.resolver) names.push_back(options_.resolver);
  names.insert(names.end(), shared_.resolvers.begin(), shared_.resolvers.end());
  host_names_ = chainResolvers(std::move(names));
  names = {host_names_, builtinResolver()};
  if (shared_.torch) {
    torch_ = makeTorchResolver(operators_, [this](std::string_view name) {
      return name == "torch.jit" ? models_->jitModule() : addEmbeddedLibrary(*checker_, name);
    });
    names.push_back(torch_);
  }

  names.push_back(
      std::make_shared<Lookup>([this](std::string_view name, GraphFunction&, SourceRange) {
        return library_->implicitName(name);
      }));
  checker_.emplace(*unit_, chainResolvers(std::move(names)));
  library_.emplace(*checker_, shared_.omitted_modules);
  checker_->keepOnly(options_.keep);
  checker_->setStrict(options_.strict);
  for (const TypePtr& type : shared_.classes) {
    const auto* own = type->cast<ClassType>();
    own != nullptr && own->isInterface() ? checker_->addInterface(*own)
                                         : checker_->addForeignClass(type);
  }
}

CheckSession::~CheckSession() = default;

void CheckSession::prepareModels(const TensorLoader* loader) {
  models_ = std::make_unique<archive::Models>(
      *checker_, operators_, loader, [this](std::string_view path) -> absl::StatusOr<Archive> {
        const auto& files = options_.loader ? options_.loader : shared_.loader;
        if (!files)
          return absl::PermissionDeniedError("this program has no loader, so it reads no files");
        return files->openArchive(path);
      });
}

CheckResult CheckSession::run(const Frontend& frontend, const CheckOptions& options,
                              std::string_view name,
                              absl::FunctionRef<CheckResult(CheckSession&)> use) {
  std::string kept_name;
  try {
    kept_name = name;
    CheckSession session(frontend, options);
    return use(session);
  } catch (const std::bad_alloc&) {
    return CheckResult::outOfMemory(std::move(kept_name));
  }
}

CheckResult CheckSession::check(Script script, std::optional<StatementSet>* to_leave_out) {
  const Source* source = addSource(script.name, std::move(script.text));
  if (source == nullptr) return result(std::move(script.name));

  ModuleOptions module_options = {.is_package = script.is_package, .is_main = options_.main};
  const bool is_in_package = script.is_package || absl::StrContains(script.module_name, '.');
  if (is_in_package) module_options.name = script.module_name;

  return guarded(script.name, [&] {
    const bool may_run = options_.keep == Keep::Graphs;
    prepareModels(may_run ? shared_.tensor_loader.get() : nullptr);
    Checker::Module& module = checker_->addModule(*source, std::move(module_options));
    checker_->setImportResolver(importsOf(&module, script.module_name));
    const GraphFunction* entry = require(module);
    // TorchScript compiles its functions whatever the rest of the file does. So unless they are to
    // run, a top level matters only for the variables that they use.
    const bool wants_only_scripted =
        options_.scripted && options_.definitions.empty() && !options_.expression && !options_.main;
    if (!wants_only_scripted || (may_run && found_scripted_)) checker_->requireTopLevel(module);
    if (options_.exports) checker_->requireExports(module);
    checker_->run();
    if (may_run && !unit_->diagnostics().hasErrors()) models_->emitRestoration();
    if (to_leave_out != nullptr)
      *to_leave_out = checker_->findStatementsToLeaveOut(shared_.can_link);

    checker_->blameFailedImports();
    CheckResult checked = result(script.name);
    checked.found_scripted_ = found_scripted_;
    checked.functions_ = checker_->functionsOf(module);
    checked.entry_ = entry;
    if (checked.ok() && checked.has_graphs_)
      checked.exports_ = std::make_shared<const Exports>(checker_->exportsOf(module));
    suggestKnownNames(checked);
    return checked;
  });
}

CheckResult CheckSession::guarded(const std::string& name, absl::FunctionRef<CheckResult()> steps) {
  // A host's resolver or loader may throw.
  std::string reason;
  try {
    return steps();
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const std::exception& exception) {
    reason = absl::StrCat(": ", exception.what());
  } catch (...) {
    reason = " of an unknown type";
  }
  unit_->diagnostics().error(Code::HostError, {},
                             absl::StrCat("checking was ended by a C++ exception", reason));
  return result(name);
}

const Source* CheckSession::addSource(std::string name, std::string text) {
  const absl::StatusOr<const Source*> source =
      unit_->sources().add(std::move(name), std::move(text));
  if (source.ok()) return *source;
  unit_->diagnostics().error(Code::TooComplex, {}, std::string(source.status().message()));
  return nullptr;
}

ResolverPtr CheckSession::importsOf(Checker::Module* module, const std::string& module_name) {
  const auto& loader = options_.loader ? options_.loader : shared_.loader;
  const ResolverPtr files = loader ? makeImportResolver(*checker_, loader) : nullptr;
  return std::make_shared<Lookup>([this, files, module, module_name](std::string_view name,
                                                                     GraphFunction& function,
                                                                     SourceRange range) {
    if (SugaredValuePtr found = torch_ ? torch_->resolveValue(name, function, range) : nullptr)
      return found;
    if (isInLibrary(unit_->sources(), range)) return library_->importForLibrary(name);
    // An archive's code imports nothing, but it names the classes of C++ libraries.
    if (module == nullptr || name.starts_with("__torch__.")) return models_->findForeignClass(name);
    if (!StandardLibrary::isBuiltIn(name)) {
      // A cycle leads back to the script itself, and not to a second copy with other classes. As in
      // Python, though, a script that is run and also imported is two modules.
      if (name == module_name && !options_.main) return checker_->valueOf(*module);
      if (SugaredValuePtr found = files ? files->resolveValue(name, function, range) : nullptr)
        return found;
    }
    SugaredValuePtr hosts = host_names_->resolveValue(name, function, range);
    if (hosts && hosts->role() == SugaredValue::Role::Module) return hosts;
    SugaredValuePtr package = torch_ ? findTensorPackage(name) : nullptr;
    return package ? package : library_->importForScript(name);
  });
}

const GraphFunction* CheckSession::require(Checker::Module& module) {
  for (const std::string& name : options_.definitions) requireDefinition(module, name);
  found_scripted_ = options_.scripted && checker_->requireScripted(module);
  if (options_.expression) {
    const Source* source = addSource("<expression>", *options_.expression);
    return source != nullptr ? &checker_->requireExpression(*source, &module) : nullptr;
  }
  if (options_.main) return checker_->requireMain(module);
  if (options_.definitions.empty() && !options_.scripted) checker_->requireAll(module);
  return nullptr;
}

void CheckSession::requireDefinition(Checker::Module& module, const std::string& name) {
  // After a syntax error the definition may be there, but unreadable.
  if (checker_->require(module, name) || unit_->diagnostics().hasErrors()) return;
  Diagnostic& diagnostic = unit_->diagnostics().error(
      Code::UndefinedName, {}, absl::StrCat("the script has no function or class `", name, "`"));
  const std::vector<std::string> names = checker_->definitionsOf(module);
  suggestName(diagnostic, {}, name, std::vector<std::string_view>(names.begin(), names.end()));
}

// The checker suggests the script's names and the builtins. It can't list a resolver's.
void CheckSession::suggestKnownNames(CheckResult& checked) const {
  if (checked.ok()) return;
  const std::vector<std::string_view> names(shared_.known_names.begin(), shared_.known_names.end());
  for (Diagnostic& diagnostic : checked.diagnostics_) {
    if (diagnostic.code != Code::UndefinedName || diagnostic.suggested_fix) continue;
    suggestName(diagnostic, diagnostic.range, unit_->sources().text(diagnostic.range), names);
  }
}

CheckResult CheckSession::result(std::string name) const {
  CheckResult checked;
  checked.unit_ = unit_;
  checked.name_ = std::move(name);
  checked.has_graphs_ = options_.keep == Keep::Graphs;
  checked.addDiagnostics(unit_->diagnostics());
  return checked;
}

}  // namespace wick
