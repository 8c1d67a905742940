#include "wick/runtime/bytecode/compiler.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "wick/ir/passes/optimize.h"
#include "wick/runtime/bytecode/linear_code.h"
#include "wick/runtime/bytecode/lowering.h"
#include "wick/types/abstract_type.h"
#include "wick/types/types.h"

namespace wick::runtime {
namespace {

bool fitsRawScalar(const TypePtr& type) {
  if (storageOf(*type) != Storage::Boxed || type->is<StringType>() || type->is<AbstractType>())
    return true;
  return std::ranges::all_of(alternativesOf(type), [](const TypePtr& one) {
    return one->is<NoneType>() || (one->is<ClassType>() && one->expect<ClassType>()->isOpaque());
  });
}

bool hasOnlyScalars(const FunctionSchema& schema) {
  return !schema.is_vararg() && schema.arguments().size() <= ScalarOperator::kMaxParameters &&
         std::ranges::all_of(schema.arguments(), fitsRawScalar, &Argument::type) &&
         fitsRawScalar(schema.resultType());
}

// The slot, if the entry does nothing but give an attribute of its receiver.
std::optional<uint32_t> attributeReadBy(const Graph& entry) {
  const Value* latest = entry.inputs().data();
  std::optional<uint32_t> slot;
  for (const Node& node : entry.body()) {
    if (node.inputs().size() != 1 || node.input(0) != latest) break;
    if (node.op() == Op::Return) return slot;
    if (node.op() == Op::GetAttr && !slot) {
      slot = node.integer();
    } else if (node.op() != Op::Refine) {
      break;
    }
    latest = node.output();
  }
  return std::nullopt;
}

absl::StatusOr<Operator> findOperator(const Linker* linker, const FunctionSchema& schema) {
  if (linker == nullptr) return absl::NotFoundError("this host supplies no operators");
  absl::StatusOr<Operator> found = linker->link(schema);
  if (found.ok() && std::holds_alternative<ScalarOperator>(*found) && !hasOnlyScalars(schema)) {
    return absl::InvalidArgumentError("its implementation takes no container and no `Any`");
  }
  return found;
}

}  // namespace

Compiler::Compiler(Image& image, Options options, Diagnostics& diagnostics)
    : image_(image),
      options_(options),
      diagnostics_(diagnostics),
      hierarchy_(*image.unit),
      inliner_(hierarchy_) {}

void Compiler::run() {
  image_.unit->forEachFunction([&](const GraphFunction& source) { declare(source); });
  linkGlobals();
  linkClasses();
  linkEntries();
  for (Function& function : image_.functions) compile(function);
  image_.statics.untrackAcyclicLayouts();
}

void Compiler::declare(const GraphFunction& source) {
  const absl::Span<Value> inputs = source.graph()->inputs();
  const std::span parameters = image_.arena.makeArray<Storage>(inputs.size());
  for (size_t i = 0; i < inputs.size(); ++i) {
    parameters[i] = image_.statics.layoutOf(*inputs[i].type()).storage;
  }
  Function& function = image_.functions.emplace_back();
  function.source = &source;
  function.convention =
      Convention(parameters, source.hasFrameOfItsOwn() ? Storage::Boxed
                                                       : resultStorageOf(*source.resultType()));
  if (source.hasFrameOfItsOwn())
    function.parameter_registers = image_.arena.makeArray<uint16_t>(inputs.size());
  if (source.form() == GraphFunction::Form::Entry)
    function.attribute_read = attributeReadBy(*source.graph());
  image_.by_source[&source] = &function;
}

void Compiler::linkGlobals() {
  image_.global_count = image_.unit->globals().size();
  const auto link_initializer = [&](const GraphFunction* source) {
    const auto found = image_.by_source.find(source);
    Function* initializer = found != image_.by_source.end() ? found->second : nullptr;
    if (initializer != nullptr && !initializer->started_flag) {
      initializer->started_flag = image_.global_count++;
      initializer->convention = Convention({}, std::nullopt);
    }
    return initializer;
  };
  for (const Global& global : image_.unit->globals()) {
    image_.initializers.push_back(link_initializer(global.initializer));
  }
  image_.top_level = link_initializer(image_.unit->topLevel());
}

void Compiler::linkClasses() {
  uint32_t index = 0;
  for (const ClassType* type : hierarchy_.classes()) {
    image_.statics.mutableLayoutOf(*type).class_index = index++;
  }
}

EntryTable& Compiler::entryTable(std::string_view selector) {
  const auto [table, is_new] = image_.entry_tables.try_emplace(std::string(selector));
  if (is_new) table->second.selector = Selector::parse(selector);
  return table->second;
}

void Compiler::linkEntries() {
  absl::flat_hash_map<const Type*, std::span<const Function*>> specials;
  for (const Entry& entry : image_.unit->entries()) {
    const Function* function = image_.find(entry.function);
    EntryTable& table = entryTable(entry.selector);
    if (isAbstract(*entry.receiver, Abstract::Class) &&
        !entry.receiver->containedType(0)->is<AnyType>()) {
      table.class_entries[&image_.statics.classOf(*entry.receiver->containedType(0))] = function;
      continue;
    }
    table.entries[&image_.statics.classOf(*entry.receiver)] = function;
    if (!isSpecial(table.selector)) continue;
    const auto* special = std::ranges::find(kSpecials, table.selector.name, &SpecialInfo::name);
    std::span<const Function*>& own = specials[entry.receiver.get()];
    if (own.empty()) own = image_.arena.makeArray<const Function*>(kSpecials.size());
    own[special - kSpecials.begin()] = function;
    image_.statics.mutableLayoutOf(*entry.receiver).specials = own.data();
  }
  // Each class comes after its base.
  for (const ClassType* type : hierarchy_.classes()) {
    Layout& layout = image_.statics.mutableLayoutOf(*type);
    if (layout.base == nullptr) continue;
    if (layout.specials == nullptr) layout.specials = layout.base->specials;
    const std::span<const Function*> own = specials[type];
    for (size_t i = 0; i < own.size(); ++i) {
      if (own[i] == nullptr) own[i] = layout.base->method(static_cast<Special>(i));
    }
  }
}

void Compiler::compile(Function& function) {
  Body body(*function.source->graph());
  if (options_.optimize) optimize(body, inliner_, image_.unit->closesGenerators());
  LinearCode code = Lowering(*this, function, body).run();
  if (options_.optimize) {
    fuseAppends(code);
    if (!code.releases_promptly) borrowLoads(code);
  }
  if (!allocateRegisters(code, function)) {
    diagnostics_
        .error(Code::TooComplex, function.source->range(),
               absl::StrCat("`", function.source->name(), "` needs more than ",
                            Function::kMaxRegisters, " values at once"))
        .help("split it into smaller functions, or keep the values in a list");
    return;
  }
  if (options_.optimize) tidyJumps(code);
  encode(code, function, image_.arena);
  function.inlined_calls = image_.arena.copy(body.inlinedCalls());
}

const MethodTable& Compiler::methodTable(const Type& receiver, std::string_view name) {
  const MethodTable*& table = method_tables_[{&receiver, name}];
  if (table != nullptr) return *table;
  const ClassHierarchy::Range range = hierarchy_.classesUnder(receiver);
  const std::span methods = image_.arena.makeArray<const Function*>(range.end - range.begin);
  for (size_t i = 0; i < methods.size(); ++i) {
    methods[i] = image_.find(hierarchy_.findMethod(*hierarchy_.classes()[range.begin + i], name));
  }
  table = image_.arena.make<MethodTable>(range.begin, methods, name);
  return *table;
}

const ClosureLayout& Compiler::closureLayout(const Function& function, size_t bound,
                                             const TypePtr& type) {
  const Convention& whole = function.convention;
  ClosureLayout& layout = image_.closure_layouts.emplace_back();
  layout.type = type;
  layout.function = &function;
  layout.is_builtin_iterator = function.source->form() == GraphFunction::Form::BuiltinIterator;
  layout.closure_id = function.source->closureIdentity().id;
  layout.is_adapter = function.source->closureIdentity().kind == ClosureIdentity::Kind::Adapter;
  layout.closure_source = function.source;
  layout.first_capture = function.source->closureIdentity().first_capture;
  if (std::ranges::count(whole.parameters.first(bound), Storage::Boxed) == std::ptrdiff_t(bound)) {
    layout.convention = Convention(whole.parameters.subspan(bound), whole.result);
  }
  return layout;
}

Boxed Compiler::functionObject(const Function& function, const TypePtr& type) {
  const auto [entry, is_new] = function_objects_.try_emplace(&function);
  if (is_new) entry->second = image_.statics.closure(closureLayout(function, 0, type));
  return entry->second;
}

const LinkedOperator& Compiler::link(const FunctionSchema& schema, SourceRange use,
                                     bool is_required) {
  const LinkedOperator*& known = operators_[{&schema, is_required}];
  if (known != nullptr) return *known;

  absl::StatusOr<Operator> found = findOperator(image_.linker.get(), schema);
  if (!found.ok()) {
    const std::string problem = absl::StrCat("`", schema.name(), "` can't run here");
    const std::string reason(found.status().message());
    if (is_required && !options_.allow_missing_operators) {
      diagnostics_.error(Code::MissingOperator, use, problem).note(reason);
    }
    found = GeneralOperator([message = absl::StrCat(problem, ": ", reason)](auto&&...) {
      return scriptException(ExceptionKind::NotImplementedError, message);
    });
  }
  LinkedOperator& linked = image_.operators.emplace_back(&schema, *std::move(found));
  for (size_t i = 0; i < schema.arguments().size(); ++i) {
    const AliasInfo* alias = schema.arguments()[i].alias_info();
    if (alias != nullptr && alias->isWrite()) linked.written.push_back(i);
  }
  known = &linked;
  return linked;
}

}  // namespace wick::runtime
