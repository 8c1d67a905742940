"""Makes denoiser.pt and audio.npy in this folder. Run it with a Python that has PyTorch."""

import io
import zipfile
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

FOLDER = Path(__file__).parent


class Denoiser(nn.Module):
    """Its weights are random. It remembers the end of the last chunk, and the state of its GRU."""

    def __init__(self) -> None:
        super().__init__()
        self.filter = nn.Conv1d(1, 4, kernel_size=5)
        self.dropout = nn.Dropout(0.5)
        self.memory = nn.GRUCell(4, 8)
        self.gain = nn.Linear(8, 1)
        self.register_buffer("tail", torch.zeros(4))
        self.register_buffer("hidden", torch.zeros(1, 8))

    def forward(self, chunk: Tensor) -> tuple[Tensor, float]:
        bands = self.dropout(self.filter(torch.cat([self.tail, chunk]).view(1, 1, -1)))
        self.tail.copy_(chunk[-4:])
        self.hidden.copy_(self.memory(bands.abs().mean(dim=2), self.hidden))
        gain = torch.sigmoid(4 * self.gain(self.hidden)).view(1)
        return chunk * gain, float(gain)


def main() -> None:
    """Leaves out the debug records, which hold this machine's paths."""
    torch.manual_seed(0)
    whole = io.BytesIO()
    torch.jit.save(torch.jit.script(Denoiser()), whole)
    with zipfile.ZipFile(whole) as source, zipfile.ZipFile(FOLDER / "denoiser.pt", "w") as target:
        for record in source.infolist():
            if not record.filename.endswith((".debug_pkl", "serialization_id")):
                target.writestr(
                    zipfile.ZipInfo(record.filename), source.read(record), record.compress_type
                )
    tone = torch.sin(torch.arange(640) * 0.2) * torch.linspace(0, 3, 640)
    np.save(FOLDER / "audio.npy", (tone + 0.1 * torch.randn(640)).numpy())


if __name__ == "__main__":
    main()
