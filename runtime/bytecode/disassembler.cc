#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "wick/ir/op.h"
#include "wick/runtime/bytecode/compiler.h"
#include "wick/runtime/bytecode/image.h"
#include "wick/runtime/objects/big_int.h"
#include "wick/runtime/objects/bytes.h"
#include "wick/runtime/objects/leaves.h"
#include "wick/runtime/objects/record.h"
#include "wick/runtime/objects/str.h"
#include "wick/runtime/objects/word.h"
#include "wick/types/repr.h"

namespace wick::runtime {
namespace {

using Operand = OpcodeInfo::Operand;
using Payload = OpcodeInfo::Payload;

std::string describeFloat(double value) {
  std::string text;
  appendFloatRepr(text, value);
  return text;
}

// In hexadecimal, unless it fits in 64 bits.
std::string describeBigInt(const BigInt& big) {
  if (const std::optional<int64_t> fitting = big.toInt()) return absl::StrCat(*fitting);
  std::string text = absl::StrCat(big.is_negative ? "-0x" : "0x", absl::Hex(big.limbs().back()));
  for (size_t i = big.size - 1; i-- > 0;)
    absl::StrAppend(&text, absl::Hex(big.limbs()[i], absl::kZeroPad16));
  return text;
}

std::string describeConstant(Boxed value) {
  std::string text;
  switch (value.kind()) {
    case Kind::None:
      return "None";
    case Kind::Bool:
      return value.asBool() ? "True" : "False";
    case Kind::Int:
      return absl::StrCat(value.asInt());
    case Kind::BigInt:
      return describeBigInt(value.as<BigInt>());
    case Kind::Float:
      return describeFloat(value.asFloat());
    case Kind::Complex:
      appendComplexRepr(text, value.as<Complex>().value);
      return text;
    case Kind::Str:
      appendStringRepr(text, value.as<Str>().view());
      return text;
    case Kind::Bytes:
      appendBytesRepr(text, value.as<Bytes>().view(), /*is_array=*/false);
      return text;
    case Kind::EnumMember:
      return absl::StrCat(value.as<EnumMember>().layout->type->annotation_str(), ".",
                          value.as<EnumMember>().name->view());
    case Kind::Tuple:
      for (const Boxed item : value.as<Tuple>().items()) {
        absl::StrAppend(&text, text.empty() ? "" : ", ", describeConstant(item));
      }
      return absl::StrCat("(", text, ")");
    case Kind::Closure:
      return functionFor(*value.as<Closure>().layout).source->name();
    case Kind::Class:
      return absl::StrCat("class ", value.as<Class>().name);
    case Kind::NotImplemented:
      return "NotImplemented";
    default:
      return value.as<Opaque>().value.repr();
  }
}

std::string describeWord(Word word, Storage storage) {
  if (storage == Storage::Boxed && word.boxed.isUnset()) return "unset";
  if (storage == Storage::Boxed) return absl::StrCat("box ", describeConstant(word.boxed));
  if (isRare(word, storage))
    return holdsShortInt(word) ? absl::StrCat(shortIntOf(word))
                               : describeConstant(referentOf(word));
  return storage == Storage::Float ? describeFloat(word.real) : absl::StrCat(word.integer);
}

std::string_view nameOf(Native::Entry entry) {
  for (size_t index = 0; index < opCount(); ++index) {
    const Native* native = nativeFor(static_cast<Op>(index));
    if (native != nullptr && native->entry == entry) return opName(static_cast<Op>(index));
  }
  return "";
}

std::string describeSite(Opcode opcode, const CallSite& site) {
  std::string text;
  if (opcode == Opcode::Call) {
    text = site.function->source->name();
  } else if (opcode == Opcode::CallEntry) {
    text = site.entries->selector.text();
  } else if (opcode == Opcode::CallCheckedNative) {
    text = nameOf(site.checked->native->entry);
  } else if (opcode == Opcode::CallMethod) {
    text = site.methods->name;
  } else if (opcode == Opcode::CallNative || opcode == Opcode::CallNativeVoid ||
             opcode == Opcode::CallNativeOwned) {
    text = nameOf(site.native);
  } else if (opcode == Opcode::CallOperator || opcode == Opcode::CallScalarOperator) {
    text = site.host_operator->schema->name();
  } else if (opcode == Opcode::NewClosure || opcode == Opcode::NewGenerator) {
    text = functionFor(*site.layout).source->name();
  }
  absl::StrAppend(&text, site.is_spread ? "(*" : "(");
  for (size_t i = 0; i < site.count; ++i) {
    absl::StrAppend(&text, i == 0 ? "r" : ", r", site.arguments()[i]);
  }
  return text + ")";
}

std::string describeInstruction(const Instruction& instruction, int64_t index) {
  const OpcodeInfo& info = infoOf(instruction.opcode);
  const Immediate& immediate = instruction.immediate;
  std::vector<std::string> parts;
  const uint16_t operands[] = {instruction.a, instruction.b, instruction.c};
  for (size_t i = 0; i < 3; ++i) {
    const Operand role = info.operands[i];
    if (role == Operand::_ || role == Operand::Num) continue;
    if (role == Operand::Any && !immediate.site->convention.result) continue;
    parts.push_back(absl::StrCat("r", operands[i]));
  }
  switch (info.payload) {
    case Payload::_:
      break;
    case Payload::Integer:
      parts.push_back(absl::StrCat(immediate.integer));
      break;
    case Payload::Real:
      parts.push_back(describeFloat(immediate.real));
      break;
    case Payload::Bits:
      parts.push_back(describeWord(immediate.bits, static_cast<Storage>(instruction.c)));
      break;
    case Payload::Boxed:
      parts.push_back(describeConstant(immediate.boxed));
      break;
    case Payload::SmallJump:
      parts.push_back(absl::StrCat(immediate.jump.small));
      [[fallthrough]];
    case Payload::Jump:
      parts.push_back(
          absl::StrCat("@", index + immediate.jump.distance / int64_t{sizeof(Instruction)}));
      break;
    case Payload::Divisor:
      parts.push_back(absl::StrCat(immediate.divisor->value()));
      break;
    case Payload::Layout:
      parts.push_back(immediate.layout->type->annotation_str());
      break;

    case Payload::Cast:
      parts.push_back(immediate.cast->type().annotation_str());
      break;
    case Payload::Site:
      // A shortcut's operands say it all.
      if (info.operands[1] != Operand::In)
        parts.push_back(describeSite(instruction.opcode, *immediate.site));
      break;
  }
  return absl::StrCat(info.name, parts.empty() ? "" : " ", absl::StrJoin(parts, ", "));
}

}  // namespace

std::string disassemble(const Image& image) {
  std::string text;
  for (const Function& function : image.functions) {
    absl::StrAppendFormat(&text, "%s%s: parameters %d, registers %d, owning %d\n",
                          text.empty() ? "" : "\n", function.source->name(), function.first_owned,
                          function.frame_size - kHeaderWords, function.owned_count);
    for (size_t index = 0; index < function.origins.size(); ++index) {
      absl::StrAppendFormat(&text, "%4d  %s", index,
                            describeInstruction(function.code[index], static_cast<int64_t>(index)));
      const uint32_t handler = function.origins[index].handler;
      if (handler != Origin::kNoHandler) absl::StrAppend(&text, "  except @", handler);
      text += '\n';
    }
  }
  return text;
}

}  // namespace wick::runtime
