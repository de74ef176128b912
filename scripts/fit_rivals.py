"""Training of the network that says how two translations of a word are related."""

import numpy as np
import pandas as pd
import torch
from sklearn.linear_model import Ridge

from termqa.analysis.record import RELATIONS
from termqa.rivals.model import ANSWERS, RivalModel
from termqa.support.arrays import Floats, Ints

_NETWORKS = 2
_HIDDEN_UNITS = 96
_EPOCHS = 30
_BATCH = 256
_PROBE_PENALTIES = (3e3, 2e4, 1e4, 2e4)


def fit_rivals(features: pd.DataFrame, views: Floats | None, answers: Ints, folds: Ints) -> RivalModel:
    """`answers` are positions in `ANSWERS`. No product may be in two `folds`."""
    probes = np.zeros(0, np.float32)
    if views is not None:
        # The network must see the probes as they do on words that they were not trained on.
        probes, unseen = _fit_probes(views, answers), np.zeros((len(views), views.shape[1], len(RELATIONS)))
        for held_out in (folds == fold for fold in np.unique(folds)):
            others = _fit_probes(views[~held_out], answers[~held_out])
            shift = np.einsum("vd,vdp->vp", views.mean(axis=0, dtype=np.float32), probes - others)
            unseen[held_out] = np.einsum("nvd,vdp->nvp", views[held_out], others, optimize=True) + shift
        probed = pd.DataFrame(unseen.reshape(len(views), -1), features.index).add_prefix("probe_")
        features = pd.concat([features, probed], axis=1)
    raw = features.to_numpy(np.float32)
    mean, spread = raw.mean(axis=0), raw.std(axis=0) + 0.05
    networks = [_fit_network(torch.tensor((raw - mean) / spread), torch.tensor(answers), n) for n in range(_NETWORKS)]
    hidden, hidden_bias, output, output_bias = zip(*networks, strict=True)
    # The mean of several networks is one wider network, and it can take the features unscaled.
    wide = np.vstack(hidden).T / spread[:, None]
    bias = np.hstack(hidden_bias) - mean @ wide
    return RivalModel(
        list(features.columns), wide, bias, np.hstack(output).T / _NETWORKS, np.mean(output_bias, axis=0), probes
    )


def _fit_probes(views: Floats, answers: Ints) -> Floats:
    wanted, probes = 10 * np.eye(len(ANSWERS))[answers, : len(RELATIONS)], []
    for view, penalty in zip(views.swapaxes(0, 1), _PROBE_PENALTIES, strict=True):
        values = view.astype(np.float32)
        probes.append(Ridge(penalty * float(values.var(axis=0).mean())).fit(values, wanted).coef_.T)
    return np.array(probes, np.float32)


def _fit_network(values: torch.Tensor, answers: torch.Tensor, seed: int) -> list[np.ndarray]:
    torch.set_num_threads(1)  # Sums are then taken in one order.
    torch.manual_seed(seed)
    network = torch.nn.Sequential(
        torch.nn.Dropout(0.05),
        torch.nn.Linear(values.shape[1], _HIDDEN_UNITS),
        torch.nn.ReLU(),
        torch.nn.Dropout(0.3),
        torch.nn.Linear(_HIDDEN_UNITS, len(ANSWERS)),
    )
    batches, optimiser = len(values) // _BATCH, torch.optim.AdamW(network.parameters(), weight_decay=0.3)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 5e-3, total_steps=_EPOCHS * batches)
    for _ in range(_EPOCHS):
        for batch in torch.randperm(len(values))[: batches * _BATCH].view(batches, _BATCH):
            optimiser.zero_grad()
            torch.nn.functional.cross_entropy(network(values[batch]), answers[batch]).backward()  # type: ignore[no-untyped-call]
            optimiser.step()
            schedule.step()
    return [weight.detach().numpy() for weight in network.parameters()]
