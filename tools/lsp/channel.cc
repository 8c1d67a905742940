#include "wick/tools/lsp/channel.h"

#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <iterator>

#include "absl/strings/str_cat.h"
#include "re2/re2.h"

namespace wick::lsp {
namespace {

constexpr size_t kMaxHeaderBytes = 4096;

// Whether `file` is ready for `event`, or has failed.
bool isReady(int file, int16_t event, bool wait) {
  pollfd request = {.fd = file, .events = event};
  return poll(&request, 1, wait ? -1 : 0) > 0;
}

bool shouldRetry() { return errno == EINTR || errno == EAGAIN; }

}  // namespace

std::vector<std::string> Framer::add(std::string_view bytes) {
  static const LazyRE2 kHeader = {
      R"((?i)content-length: *(\d{1,18}) *\r?\n(?:[\w-]+:[^\r\n]*\r?\n)*\r?\n)", RE2::Latin1};
  buffer_ += bytes;
  std::vector<std::string> bodies;
  std::string_view rest = buffer_;
  while (true) {
    const size_t dropped = std::min(to_drop_, rest.size());
    rest.remove_prefix(dropped);
    to_drop_ -= dropped;
    re2::StringPiece body(rest);
    size_t size = 0;
    if (!RE2::FindAndConsume(&body, *kHeader, &size)) {
      rest.remove_prefix(rest.size() - std::min(rest.size(), kMaxHeaderBytes));
      break;
    }
    if (size > kMaxMessageBytes) {
      to_drop_ = size;
      size = 0;
    }
    if (size > body.size()) break;
    bodies.emplace_back(body.data(), size);
    rest.remove_prefix(rest.size() - body.size() + size);
  }
  buffer_.erase(0, buffer_.size() - rest.size());
  return bodies;
}

std::vector<std::string> Channel::receive(bool wait) {
  // A client that never pauses must still get its answers.
  constexpr int kMaxReads = 16;
  std::vector<std::string> bodies;
  std::array<char, 65536> chunk;
  for (int reads = 0; reads < kMaxReads && !is_closed_; ++reads) {
    if (!isReady(input_, POLLIN, wait && reads == 0)) break;
    const ssize_t size = read(input_, chunk.data(), chunk.size());
    if (size > 0) {
      std::ranges::move(framer_.add({chunk.data(), static_cast<size_t>(size)}),
                        std::back_inserter(bodies));
    } else {
      is_closed_ = size == 0 || !shouldRetry();
    }
  }
  return bodies;
}

void Channel::send(std::string_view body) {
  const std::string message = absl::StrCat("Content-Length: ", body.size(), "\r\n\r\n", body);
  for (std::string_view rest = message; !rest.empty();) {
    const ssize_t size = write(output_, rest.data(), rest.size());
    if (size >= 0) {
      rest.remove_prefix(size);
    } else if (shouldRetry()) {
      isReady(output_, POLLOUT, /*wait=*/true);
    } else {
      is_closed_ = true;
      return;
    }
  }
}

}  // namespace wick::lsp
