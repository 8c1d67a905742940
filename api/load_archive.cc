// The part of Environment that is about archives.

#include "wick/api/check_session.h"
#include "wick/api/environment.h"
#include "wick/api/host_linker.h"

namespace wick {

CheckResult Environment::load(const Archive& archive, const CheckOptions& options) const {
  return CheckSession::run(*this, options, archive.name(), [&](CheckSession& session) {
    return session.check(archive,
                         {.tensor_loader = linker_->tensorLoader(), .binds_methods = true});
  });
}

CompileResult Environment::compile(const Archive& archive, const CheckOptions& check_options,
                                   const LinkOptions& link_options) const {
  return link(load(archive, check_options), link_options);
}

}  // namespace wick
