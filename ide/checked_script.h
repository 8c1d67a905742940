#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/container/node_hash_map.h"
#include "wick/api/check_result.h"
#include "wick/api/check_session.h"
#include "wick/api/frontend.h"
#include "wick/frontend/check/observer.h"
#include "wick/frontend/syntax/ast.h"
#include "wick/ide/answers.h"
#include "wick/ide/name_index.h"

namespace wick::check {
class ScriptClass;
}  // namespace wick::check

namespace wick::ide {

// A script, with the checker as it was when it had finished, and what it found at each range.
class CheckedScript final : private check::Observer {
 public:
  // What an expression gave. At most one of the two is set.
  struct Finding {
    TypePtr type;
    SugaredValuePtr value;  // a module or a class
  };

  CheckedScript(const Frontend& frontend, Script script, CheckOptions options, Encoding encoding);

  const CheckResult& result() const { return *result_; }
  const FrontendOptions& frontendOptions() const { return check_session_.frontendOptions(); }
  // Null if imports have none.
  const SourceLoader* loader() const { return loader_.get(); }
  // False if the text was too large to check. Then only result() may be asked for.
  bool wasParsed() const;

  check::Session& session() const { return *session_; }
  check::Module& module() const;
  const Source& source() const { return result_->sources()[0]; }
  std::string_view text(SourceRange range) const { return result_->sources().text(range); }
  const NameIndex& names(check::Module& module);
  const NameIndex& names() { return names(module()); }

  // A function that is checked for several types gives their union.
  Finding findingAt(SourceRange range) const;
  // The result that was worked out for a function that is not nested; otherwise null.
  TypePtr resultOf(const ast::FunctionDef& def);
  // The class of a class's scope; null if it was never declared.
  check::ScriptClass* classOf(const NameScope& scope);

  uint32_t offsetOf(Position position) const;
  // `range` must be in a source.
  Range rangeOf(SourceRange range) const;
  Location locationOf(SourceRange range) const;
  Encoding encoding() const { return encoding_; }

 private:
  struct Note {
    SourceRange range;
    Finding finding;
  };

  // Of a task's last pass.
  struct Notes {
    std::vector<Note> all;
    uint32_t lowest = UINT32_MAX;
    uint32_t highest = 0;
  };

  void attach(check::Session& session) override { session_ = &session; }
  void beginPass(const check::Task& task) override;
  void note(const check::Task& task, SourceRange range, const Operand& operand) override;
  Finding search(SourceRange range, bool in_trials) const;

  Encoding encoding_;
  uint32_t mark_columns_ = 0;  // of a byte order mark, which the Source leaves out
  std::shared_ptr<const SourceLoader> loader_;
  CheckSession check_session_;
  check::Session* session_ = nullptr;
  std::optional<CheckResult> result_;

  absl::flat_hash_map<const check::Task*, Notes> notes_;
  const check::Task* current_task_ = nullptr;
  Notes* current_notes_ = nullptr;

  // These are made when they are first needed.
  absl::node_hash_map<const check::Module*, NameIndex> names_;
  std::optional<absl::flat_hash_map<const ast::FunctionDef*, TypePtr>> results_;
  absl::flat_hash_map<uint32_t, check::ScriptClass*> classes_;  // by where they are named
  size_t indexed_classes_ = 0;
};

}  // namespace wick::ide
