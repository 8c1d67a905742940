#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "wick/runtime/objects/layout.h"
#include "wick/runtime/objects/record.h"
#include "wick/runtime/objects/str.h"

namespace wick::runtime {

// What the usual value of a type looks like. A value with that shape has the type. One without it
// may still, and is left to the general check.
struct Shape {
  enum class Form : uint8_t {
    Made,  // a container or an object that was made with this very layout
    Str,
    SmallInt,
    SmallFloat,
    Tuple,
  };

  bool fits(Boxed value) const {
    switch (form) {
      case Form::Made:
        return value.isPointer() && isContainer(value.pointer()->kind) &&
               static_cast<const Container*>(value.pointer())->layout == layout;
      case Form::Str:
        return value.is<Str>();
      case Form::SmallInt:
        return value.isSmallInt();
      case Form::SmallFloat:
        return value.isSmallFloat();
      case Form::Tuple:
        break;
    }
    const auto* tuple = value.cast<Tuple>();
    if (tuple == nullptr || tuple->size != items.size()) return false;
    for (size_t i = 0; i < items.size(); ++i) {
      if (!items[i].fits((*tuple)[i])) return false;
    }
    return true;
  }

  const Layout* layout = nullptr;
  Form form = Form::Made;
  std::span<const Shape> items;
};

// A check of what the compiler couldn't prove.
struct Cast {
  const Type& type() const { return *usual.layout->type; }

  Shape usual;
  std::string_view subject;  // for the message
};

}  // namespace wick::runtime
