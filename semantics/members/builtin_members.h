#pragma once

#include "wick/resolver/members.h"
#include "wick/types/type.h"

// The members of the builtin types. They are never destroyed, and all threads share them.
namespace wick {

// Null for any other type.
Members* builtinMembers(const TypePtr& type);

Members& intMembers();  // and bool's
Members& floatMembers();
Members& complexMembers();
Members& strMembers();
Members& listMembers();
Members& dictMembers();
Members& setMembers();
Members& tupleMembers();  // with the fields of one that has names
Members& exceptionMembers();

}  // namespace wick
