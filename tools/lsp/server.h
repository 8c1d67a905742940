#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string_view>

#include "wick/tools/lsp/project.h"

namespace wick::lsp {

// A server of the Language Server Protocol, apart from how its messages travel. It works through
// them in order, and sends diagnostics once it has caught up, so a burst of edits costs one check.
class Server {
 public:
  using Send = std::function<void(std::string_view body)>;

  Server(FindProject find_project, Send send);
  ~Server();

  // Only queues it, unless it cancels a request that is still in the queue.
  void receive(std::string_view body);
  // Handles one message, or else sends one file's diagnostics. False if there was nothing to do.
  bool step();
  // Once the client has said `exit`: 0 if it asked for `shutdown` first, and otherwise 1.
  std::optional<int> exitStatus() const;

 private:
  class State;

  std::unique_ptr<State> state_;
};

// Serves standard input and output until the client says `exit`, or goes. Gives the exit status.
int serve(FindProject find_project);

}  // namespace wick::lsp
