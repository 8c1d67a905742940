"""Measures `wick lsp` on a generated file of 5,000 lines, by the server's own CPU time.

Usage: python tools/lsp/benchmark.py WICK [EDITS]
"""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any

URI = "untitled:benchmark"
# Twenty-five lines.
PART = """\
class Account{n}:
    def __init__(self, owner: str, limit: Optional[int]):
        self.owner = owner
        self.limit = limit
        self.payments: List[int] = []

    def pay(self, amount: int) -> bool:
        if self.limit is not None and sum(self.payments) + amount > self.limit:
            return False
        self.payments.append(amount)
        return True

def report{n}(accounts: List[Account{n}], weights: Tensor) -> Dict[str, float]:
    totals: Dict[str, float] = {{}}
    for index, account in enumerate(accounts):
        large = [p for p in account.payments if p > {n}]
        if not account.pay(len(large)):
            continue
        scale = float(torch.relu(weights[index] - 1).sum())
        totals[f"{{account.owner}}:{{index}}"] = scale * max(large, default=0)
    while len(totals) > 10:
        totals.pop(min(totals))
    pass
    return totals

"""
LINE = 2522  # A `pass` in the middle of the file.


class Server:
    def __init__(self, wick: str) -> None:
        self.process = subprocess.Popen(
            [wick, "lsp"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )

    def send(self, method: str, params: dict[str, Any], *, asks: bool = False) -> dict[str, Any]:
        """Gives the answer to a request, or else the diagnostics that follow."""
        assert self.process.stdin and self.process.stdout
        body = json.dumps({"method": method, "params": params} | ({"id": 1} if asks else {}))
        self.process.stdin.write(f"Content-Length: {len(body)}\r\n\r\n{body}".encode())
        self.process.stdin.flush()
        size = int(self.process.stdout.readline().split(b":")[1])
        message = json.loads(self.process.stdout.read(size + 2))
        return dict(message["result" if asks else "params"])

    def edit(self, text: str) -> None:
        whole = {"start": {"line": LINE, "character": 4}, "end": {"line": LINE, "character": 99}}
        changes = [{"range": whole, "text": text}]
        self.send(
            "textDocument/didChange", {"textDocument": {"uri": URI}, "contentChanges": changes}
        )

    def complete(self, text: str) -> int:
        place = {"line": LINE, "character": 4 + len(text)}
        params = {"textDocument": {"uri": URI}, "position": place}
        return len(self.send("textDocument/completion", params, asks=True)["items"])

    def cpu_milliseconds(self) -> float:
        return int(Path(f"/proc/{self.process.pid}/schedstat").read_text().split()[0]) / 1e6

    def resident_mebibytes(self) -> float:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.split("VmRSS:")[1].split()[0]) / 1024


def main() -> None:
    server = Server(sys.argv[1])
    edits = int(sys.argv[2]) if len(sys.argv) > 2 else 10_000
    server.send("initialize", {"capabilities": {}}, asks=True)
    text = "".join(PART.format(n=n) for n in range(200))
    report = server.send("textDocument/didOpen", {"textDocument": {"uri": URI, "text": text}})
    assert not report["diagnostics"], report

    rounds = 100
    for typed in ["totals.", "accounts[0].", "weights.", "torch.", "r", "print("]:
        checking = completing = 0.0
        for _ in range(rounds):
            start = server.cpu_milliseconds()
            server.edit(typed)
            checked = server.cpu_milliseconds()
            items = server.complete(typed)
            checking += checked - start
            completing += server.cpu_milliseconds() - checked
        print(
            f"{typed:14} diagnostics {checking / rounds:5.1f} ms,"
            f" completion {completing / rounds:5.1f} ms for {items} items"
        )

    for count in range(1, edits + 1):
        server.edit(f"name{count} = [({count}, Account{count % 200}('a', None))]")
        if count % 10 == 0:
            server.complete("n")
        if count in (100, 1000, edits):
            print(f"after {count} edits: {server.resident_mebibytes():.1f} MiB")
    server.process.terminate()


if __name__ == "__main__":
    main()
