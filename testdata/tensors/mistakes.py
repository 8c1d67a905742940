import torch.nn.functional as F


def calls(x: Tensor, n: Optional[int]):
    x.transpose(0, "last")
    x.transpose(0)
    x.t(1)
    x.cumsum(0, dtpye=torch.float64)
    x.unsqueeze(0, dim=1)
    x.unsqueeze(n)
    x.view(2, x.numel() / 2)
    torch.max(x, "rows")
    torch.sofmax(x, 0)
    torch.ops.vision.nms(x)
    F.rleu(x)


def operators(x: Tensor, bias: Optional[Tensor]):
    x + bias
    x * "twice"
    x[0.5]
    x[..., 0, ...]
    x[0] = [1, 2]


def conversions(x: Tensor, flag: bool):
    x.tolist()
    torch.tensor(["a"])
    torch.Tensor(3)
    F.max_pool2d(x, 2, return_indices=flag)


def habits(x: Tensor):
    torch.zeros(2, 3, dtype=float)
    torch.cat(x, x)
    x.view(-1, x.shape[1:])
    print(x.numpy())
    torch.nn.Linear(2, 3)
