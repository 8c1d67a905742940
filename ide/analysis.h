#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "wick/api/frontend.h"
#include "wick/api/script.h"
#include "wick/ide/answers.h"

namespace wick::ide {

class CheckedScript;

// One check of a script, kept for an editor's questions. After an edit, make another. The text
// need not parse. A question may finish work that the check left, so only one thread at a time
// may ask. If a host's resolver throws, or memory runs out, the answer is empty.
class Analysis {
 public:
  // All of the script is checked. Of `options`, the resolver, loader, budget and `strict` count.
  static absl::StatusOr<Analysis> of(const Frontend& frontend, Script script,
                                     const CheckOptions& options = {},
                                     Encoding encoding = Encoding::Utf8);

  Analysis(Analysis&&) noexcept;
  Analysis& operator=(Analysis&&) noexcept;
  ~Analysis();

  std::vector<Problem> problems();
  std::optional<Hover> hover(Position position);
  // Those that have the letters typed so far, in order, starting with the first.
  Completions complete(Position position);
  std::optional<SignatureHelp> signatureHelp(Position position);
  std::optional<Location> definition(Position position);
  std::vector<Symbol> symbols();
  std::vector<Hint> hints(Range range);

  // To find or rename something everywhere, give its target to the analysis of each file.
  std::optional<Target> target(Position position);
  std::vector<Reference> references(const Target& target);
  // What to replace with `name`. It fails if that would change what any name refers to, or if
  // the script has a use that may be of the target and may not.
  absl::StatusOr<std::vector<Range>> rename(const Target& target, std::string_view name);

  // The script, or a module that it has led to; nothing for any other file. A module of Wick's
  // library is in no file, and is named like `<library json>`.
  std::optional<std::string_view> textOf(std::string_view file) const;

 private:
  explicit Analysis(std::unique_ptr<CheckedScript> script);

  std::unique_ptr<CheckedScript> script_;
};

}  // namespace wick::ide
