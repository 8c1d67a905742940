"""Streams audio through a model that keeps state between chunks. It runs under PyTorch too."""

import sys

import numpy as np
import torch

CHUNK = 160

model = torch.jit.load("denoiser.pt").eval()
audio = torch.from_numpy(np.load(sys.argv[1]))

cleaned = []
with torch.inference_mode():
    for start in range(0, len(audio), CHUNK):
        chunk, gain = model(audio[start : start + CHUNK])
        cleaned.append(chunk)
        print(f"{start:4}: gain {gain:.4f}, peak {float(chunk.abs().max()):.4f}")

np.save(sys.argv[2], torch.cat(cleaned).numpy())
