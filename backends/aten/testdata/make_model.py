"""Makes model.pt in this folder. Run it with a Python that has PyTorch."""

import io
import zipfile
from pathlib import Path

import torch
from torch import Tensor, nn


def quantize(weight: Tensor) -> Tensor:
    return torch.quantize_per_tensor(weight, 1.0, 0, torch.qint8)


class Model(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.tensor([[1.0, 2.0, -3.0], [0.0, 3.0, 1.0]]))
        self.whole = torch.arange(4, dtype=torch.int16)
        self.odd = self.whole[1::2]
        self.coarse = torch.quantize_per_tensor(torch.tensor([1.0, 2.5]), 0.5, 3, torch.quint8)
        self.by_row = torch.quantize_per_channel(
            torch.tensor([[2.0], [4.0]]), torch.tensor([1.0, 2.0]), torch.tensor([0, 1]), 0, torch.qint8
        )
        self.linear = torch.ops.quantized.linear_prepack(
            quantize(torch.tensor([[1.0, 2.0]])), torch.ones(1)
        )
        self.convolution = torch.ops.quantized.conv2d_prepack(
            quantize(torch.full((1, 1, 1, 1), 2.0)), None, [1, 2], [0, 1], [1, 1], 1
        )

    def forward(self, x: Tensor) -> Tensor:
        return torch.relu(x @ self.weight)

    @torch.jit.export
    def change_through_view(self) -> Tensor:
        self.odd.fill_(-1)
        return self.whole

    @torch.jit.export
    def dequantized(self) -> tuple[Tensor, Tensor]:
        return self.coarse.dequantize(), self.by_row.dequantize()

    @torch.jit.export
    def quantized_layers(self, x: Tensor) -> Tensor:
        x = torch.quantize_per_tensor(x, 1.0, 0, torch.quint8)
        x = torch.ops.quantized.conv2d(x, self.convolution, 1.0, 0)
        return torch.ops.quantized.linear(x, self.linear, 1.0, 0).dequantize()


def main() -> None:
    """Leaves out the debug records, which hold this machine's paths."""
    whole = io.BytesIO()
    torch.jit.save(torch.jit.script(Model()), whole)
    path = Path(__file__).parent / "model.pt"
    with zipfile.ZipFile(whole) as source, zipfile.ZipFile(path, "w") as target:
        for record in source.infolist():
            if not record.filename.endswith(".debug_pkl"):
                target.writestr(record, source.read(record))


if __name__ == "__main__":
    main()
