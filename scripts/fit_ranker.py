"""Training of the network that ranks candidate spans."""

import numpy as np
import pandas as pd
import torch

from termqa.alignment.ranker import Ranker

_NETWORKS = 3
_HIDDEN_UNITS = 8
_STEPS = 250
_DECAY = 1e-3


def fit_ranker(candidates: pd.DataFrame, features: list[str]) -> Ranker:
    """Maximise the probability of the `right` candidates of each `example`, or of nothing where it has none."""
    raw = candidates[features].to_numpy(np.float32)
    mean, spread = raw.mean(axis=0), raw.std(axis=0) + 1e-3
    values = torch.tensor((raw - mean) / spread)
    example = torch.tensor(pd.factorize(candidates["example"])[0])
    right = torch.tensor(candidates["right"].to_numpy(np.float32))
    networks = [_fit_network(values, example, right, seed) for seed in range(_NETWORKS)]
    hidden, hidden_bias, output, direct, nothing = zip(*networks, strict=True)
    # The mean of several networks is one wider network, and it can take the features unscaled.
    wide, mean_direct = np.hstack(hidden) / spread[:, None], np.mean(direct, axis=0) / spread
    return Ranker(
        features,
        hidden=wide,
        hidden_bias=np.hstack(hidden_bias) - mean @ wide,
        output=np.hstack(output) / _NETWORKS,
        direct=mean_direct,
        nothing=np.mean(nothing) + mean @ mean_direct,
    )


def _fit_network(values: torch.Tensor, example: torch.Tensor, right: torch.Tensor, seed: int) -> list[np.ndarray]:
    torch.set_num_threads(1)  # Sums are then taken in one order.
    torch.manual_seed(seed)
    width = values.shape[1]
    shapes = [(width, _HIDDEN_UNITS), (_HIDDEN_UNITS,), (_HIDDEN_UNITS,), (width,), ()]
    weights = [(0.1 * torch.randn(shape)).requires_grad_() for shape in shapes]
    hidden, hidden_bias, output, direct, nothing = weights

    def per_example(amounts: torch.Tensor) -> torch.Tensor:
        return torch.zeros(int(example.max()) + 1).index_add(0, example, amounts)

    has_none = per_example(right) == 0
    optimiser = torch.optim.Adam(weights, lr=0.03)
    for _ in range(_STEPS):
        odds = torch.exp(
            (torch.tanh(values @ hidden + hidden_bias) @ output + values @ direct - nothing).clamp(-30, 30)
        )
        loss = (torch.log(per_example(odds) + 1) - torch.log(per_example(odds * right) + has_none)).mean()
        penalty = hidden.square().sum() + output.square().sum() + direct.square().sum()
        optimiser.zero_grad()
        (loss + _DECAY * penalty).backward()  # type: ignore[no-untyped-call]
        optimiser.step()
    return [weight.detach().numpy() for weight in weights]
