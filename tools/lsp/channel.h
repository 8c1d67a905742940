#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace wick::lsp {

// Splits a stream into the protocol's messages. Bytes that are no header are skipped, up to the
// next that is one.
class Framer {
 public:
  // A longer message is dropped, and comes out empty.
  static constexpr size_t kMaxMessageBytes = size_t{512} << 20;

  // Gives the bodies of the messages that these bytes complete.
  std::vector<std::string> add(std::string_view bytes);

 private:
  std::string buffer_;
  size_t to_drop_ = 0;
};

// Messages, over two file descriptors.
class Channel {
 public:
  Channel(int input, int output) : input_(input), output_(output) {}

  // What has arrived. With `wait`, it blocks until some bytes have.
  std::vector<std::string> receive(bool wait);
  void send(std::string_view body);
  // The other side has gone.
  bool isClosed() const { return is_closed_; }

 private:
  int input_;
  int output_;
  Framer framer_;
  bool is_closed_ = false;
};

}  // namespace wick::lsp
